#include "replay/run.h"

#include "base/file.h"

static bool print_fault(const Error *error, FILE *faults) {
    fprintf(faults, "hyzer: %s\n", error->message);
    return false;
}

const Course *run_load_level(Arena *arena, const char *path, FILE *faults) {
    LevelSource source;
    Error error;
    if (!level_read(arena, path, &source, &error)) {
        print_fault(&error, faults);
        return NULL;
    }
    Diagnostics diagnostics;
    const Course *course = course_load(arena, source, &diagnostics);
    if (!course) diagnostics_print(&diagnostics, faults);
    return course;
}

/* Faults quote the lines of a level, so a script from a stranger must not name just any file. */
static bool may_be_named_by_a_script(const char *level) {
    bool yaml = path_is_yaml(level);
    return yaml && (file_is_regular(level) || !file_exists(level));
}

bool run_from_script(Arena *arena, const char *path, const char *level, LoadedRun *run,
                     FILE *faults) {
    *run = (LoadedRun){0};
    Script script;
    Error error;
    if (!script_read(arena, path, &script, &error)) return print_fault(&error, faults);
    if (!level) {
        level = script_level(arena, &script);
        if (!may_be_named_by_a_script(level)) {
            error_format(&error, "%s: its level, %s, is not a .yaml file", path, level);
            return print_fault(&error, faults);
        }
    }
    run->course = run_load_level(arena, level, faults);
    if (!run->course) return false;

    Performance performance;
    Diagnostics diagnostics;
    bool passed = script_run(arena, &script, run->course, &performance, &diagnostics);
    if (!passed) diagnostics_print(&diagnostics, faults);
    if (!performance.started) return false;
    run->replay = replay_from_commands(arena, run->course, performance.commands, performance.count);
    run->ready = true;
    return passed;
}

bool run_from_replay(Arena *arena, const char *path, LoadedRun *run, FILE *faults) {
    *run = (LoadedRun){0};
    Error error;
    run->ready = replay_load(arena, path, &run->replay, &error) &&
                 (run->course = replay_course(arena, &run->replay, &error));
    return run->ready || print_fault(&error, faults);
}

bool run_from_file(Arena *arena, const char *path, LoadedRun *run, FILE *faults) {
    return path_has_extension(path, ".script") ? run_from_script(arena, path, NULL, run, faults)
                                               : run_from_replay(arena, path, run, faults);
}
