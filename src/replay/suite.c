#include "replay/suite.h"

#include "base/file.h"
#include "replay/run.h"
#include "replay/verify.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_run(const char *path) {
    return path_has_extension(path, ".script") || path_has_extension(path, ".replay");
}

static bool add_folder(Arena *arena, Suite *suite, const char *folder, Error *error);

/* A link to a folder is not followed, since it may lead in a circle, and a pipe might never end. */
static bool add_entry(Arena *arena, Suite *suite, const char *path, Error *error) {
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        return add_folder(arena, suite, path, error);
    }
    if (is_run(path) && (stat(path, &status) != 0 || S_ISREG(status.st_mode))) {
        *ARENA_PUSH(arena, suite->paths, suite->count) = path;
    }
    return true;
}

static bool add_folder(Arena *arena, Suite *suite, const char *folder, Error *error) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) return FAIL(error, "cannot read %s: %s", folder, strerror(errno));
    const char *slash = *path_name(folder) ? "/" : "";
    bool added = true;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (added && name[0] != '.') {
            added =
                add_entry(arena, suite, arena_format(arena, "%s%s%s", folder, slash, name), error);
        }
        free(entries[i]);
    }
    free(entries);
    return added;
}

bool suite_add(Arena *arena, Suite *suite, const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) return FAIL(error, "cannot read %s: %s", path, strerror(errno));
    int before = suite->count;
    if (S_ISDIR(status.st_mode)) {
        if (!add_folder(arena, suite, path, error)) return false;
    } else if (is_run(path)) {
        *ARENA_PUSH(arena, suite->paths, suite->count) = path;
    }
    return suite->count > before || FAIL(error, "there is no .script or .replay in %s", path);
}

static TrialResult try_script(Arena *arena, const char *path, FILE *report) {
    LoadedRun run;
    if (!run_from_script(arena, path, NULL, &run, report)) return TRIAL_FAILED;
    fprintf(report, "%s\n", outcome_describe(arena, run.replay.outcome));
    return TRIAL_PASSED;
}

static bool same_source(LevelSource first, LevelSource second) {
    return bytes_equal(first.text, second.text) && bytes_equal(first.discs, second.discs);
}

/* The hole as it is today: the level beside the replay, or else the one in it. */
static const Course *current_course(Arena *arena, const char *path, const LoadedRun *stored,
                                    FILE *report) {
    const char *level = path_with_extension(arena, path, ".yaml");
    return file_is_regular(level) ? run_load_level(arena, level, report) : stored->course;
}

static TrialResult try_replay(Arena *arena, const char *path, const LoadedRun *stored,
                              FILE *report) {
    const Replay *replay = &stored->replay;
    Verdict verdict = replay_verify(arena, replay, stored->course);
    fprintf(report, "%s\n", verdict_describe(arena, &verdict, replay));
    if (!verdict.matches) return TRIAL_FAILED;
    if (!replay->outcome.holed) return TRIAL_PASSED;

    const Course *current = current_course(arena, path, stored, report);
    if (!current) return TRIAL_FAILED;
    if (same_source(current->level->source, replay->source)) return TRIAL_PASSED;
    if (replay_outcome_on(replay, current).holed) return TRIAL_PASSED;
    fprintf(report, "but it no longer finishes %s\n", current->level->source.path);
    return TRIAL_FAILED;
}

static bool play_again(Arena *arena, const char *path, const LoadedRun *stored, LoadedRun *fresh,
                       FILE *report) {
    const char *script = path_with_extension(arena, path, ".script");
    if (file_is_regular(script)) return run_from_script(arena, script, NULL, fresh, report);
    const Replay *replay = &stored->replay;
    fresh->course = current_course(arena, path, stored, report);
    if (!fresh->course) return false;
    fresh->replay =
        replay_from_commands(arena, fresh->course, replay->commands, replay->outcome.ticks);
    return true;
}

static bool is_current(Arena *arena, const Replay *stored, const Replay *fresh) {
    Error difference;
    return stored->simulation_version == fresh->simulation_version &&
           same_source(stored->source, fresh->source) &&
           replays_match(arena, stored, fresh, &difference);
}

static TrialResult renew_replay(Arena *arena, const char *path, const LoadedRun *stored,
                                FILE *report) {
    LoadedRun fresh;
    if (!play_again(arena, path, stored, &fresh, report)) return TRIAL_FAILED;
    const char *before = outcome_describe(arena, stored->replay.outcome);
    const char *after = outcome_describe(arena, fresh.replay.outcome);
    if (is_current(arena, &stored->replay, &fresh.replay)) {
        fprintf(report, "%s\n", after);
        return TRIAL_PASSED;
    }
    if (stored->replay.outcome.holed && !fresh.replay.outcome.holed) {
        fprintf(report, "not renewed, since it no longer finishes its hole: was %s; now %s\n",
                before, after);
        return TRIAL_FAILED;
    }
    Error error;
    if (!replay_save(&fresh.replay, path, &error)) {
        fprintf(report, "%s\n", error.message);
        return TRIAL_FAILED;
    }
    if (strcmp(before, after) == 0) {
        fprintf(report, "the same outcome: %s\n", after);
    } else {
        fprintf(report, "the outcome changed: was %s; now %s\n", before, after);
    }
    return TRIAL_RENEWED;
}

TrialResult suite_try(const char *path, bool update, FILE *report) {
    Arena arena = {0};
    LoadedRun stored;
    TrialResult result = TRIAL_FAILED;
    if (path_has_extension(path, ".script")) {
        result = try_script(&arena, path, report);
    } else if (run_from_replay(&arena, path, &stored, report)) {
        result = (update ? renew_replay : try_replay)(&arena, path, &stored, report);
    }
    arena_free(&arena);
    return result;
}
