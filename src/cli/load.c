#include "cli/load.h"

#include "cli/subcommand.h"

const Course *load_course(Arena *arena, const char *path) {
    LevelSource source;
    Error error;
    if (level_read(arena, path, &source, &error)) return load_course_from(arena, source);
    report_failure(&error);
    return NULL;
}

const Course *load_course_from(Arena *arena, LevelSource source) {
    Diagnostics diagnostics;
    const Course *course = course_load(arena, source, &diagnostics);
    if (!course) diagnostics_print(&diagnostics, stderr);
    return course;
}
