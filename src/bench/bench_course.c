#include "bench/bench_course.h"

#include "base/file.h"

#include <string.h>

const Course *bench_course(Arena *arena, const char *text, Error *error) {
    text = arena_format(arena, "%s\nformat: 1\nname: Bench\npar: 3\n", text);
    LevelSource source = {.path = "bench.yaml", .text = {text, strlen(text)}};
    const char *discs = path_of_data(arena, "assets/discs.yaml");
    if (!file_read(arena, discs, MAX_LEVEL_BYTES, &source.discs, error)) return NULL;
    Diagnostics diagnostics;
    const Course *course = course_load(arena, source, &diagnostics);
    if (course) return course;
    diagnostics_print(&diagnostics, stderr);
    (void)FAIL(error, "a benchmark's level has faults");
    return NULL;
}
