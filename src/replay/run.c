#include "replay/run.h"

#include "base/file.h"
#include "replay/confinement.h"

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

static bool play_script(Arena *arena, const Script *script, const char *level, LoadedRun *run,
                        FILE *faults) {
    run->course = run_load_level(arena, level, faults);
    if (!run->course) return false;

    Performance performance;
    Diagnostics diagnostics;
    bool passed = script_run(arena, script, run->course, &performance, &diagnostics);
    if (!passed) diagnostics_print(&diagnostics, faults);
    if (!performance.started) return false;
    run->replay = replay_from_commands(arena, run->course, performance.commands, performance.count);
    run->ready = true;
    return passed;
}

bool run_from_script(Arena *arena, const char *path, const char *folder, LoadedRun *run,
                     FILE *faults) {
    *run = (LoadedRun){0};
    Script script;
    Error error;
    if (!script_read(arena, path, &script, &error)) return print_fault(&error, faults);
    Mark mark;
    const char *level = script_level(arena, &script, &mark);
    if (confinement_allows_level(level, folder, &error))
        return play_script(arena, &script, level, run, faults);

    Diagnostics diagnostics = {.arena = arena, .path = path, .text = script.text};
    diagnostics_add(&diagnostics, mark, "the script has no level: %s", error.message);
    diagnostics_print(&diagnostics, faults);
    return false;
}

bool run_from_script_on(Arena *arena, const char *path, const char *level, LoadedRun *run,
                        FILE *faults) {
    *run = (LoadedRun){0};
    Script script;
    Error error;
    if (!script_read(arena, path, &script, &error)) return print_fault(&error, faults);
    return play_script(arena, &script, level, run, faults);
}

bool run_from_replay(Arena *arena, const char *path, LoadedRun *run, FILE *faults) {
    *run = (LoadedRun){0};
    Error error;
    run->ready = replay_load(arena, path, &run->replay, &error) &&
                 (run->course = replay_course(arena, &run->replay, &error));
    return run->ready || print_fault(&error, faults);
}

bool run_from_file(Arena *arena, const char *path, LoadedRun *run, FILE *faults) {
    if (!path_has_extension(path, ".script")) return run_from_replay(arena, path, run, faults);
    return run_from_script(arena, path, path_beside(arena, path, "."), run, faults);
}
