#include "replay/trial.h"

#include "base/file.h"
#include "replay/confinement.h"
#include "replay/run.h"
#include "replay/verify.h"

static void print_error(const Error *error, FILE *report) {
    fprintf(report, "%s\n", error->message);
}

static bool may_open(SuiteFile file, FILE *report) {
    Error error;
    bool allowed = confinement_allows(file.path, file.folder, &error);
    if (!allowed) print_error(&error, report);
    return allowed;
}

static TrialResult try_script(Arena *arena, SuiteFile file, FILE *report) {
    LoadedRun run;
    if (!run_from_script(arena, file.path, file.folder, &run, report)) return TRIAL_FAILED;
    fprintf(report, "%s\n", outcome_describe(arena, run.replay.outcome));
    return TRIAL_PASSED;
}

static bool same_source(LevelSource first, LevelSource second) {
    return bytes_equal(first.text, second.text) && bytes_equal(first.discs, second.discs);
}

/* The hole as it is today: the level beside the replay, or else the one in it. */
static const Course *current_course(Arena *arena, SuiteFile file, const LoadedRun *stored,
                                    FILE *report) {
    const char *level = path_with_extension(arena, file.path, ".yaml");
    if (!file_is_regular(level)) return stored->course;
    Error error;
    if (confinement_allows_level(level, file.folder, &error))
        return run_load_level(arena, level, report);
    print_error(&error, report);
    return NULL;
}

static TrialResult try_replay(Arena *arena, SuiteFile file, const LoadedRun *stored, FILE *report) {
    const Replay *replay = &stored->replay;
    Verdict verdict = replay_verify(arena, replay, stored->course);
    fprintf(report, "%s\n", verdict_describe(arena, &verdict, replay));
    if (!verdict.matches) return TRIAL_FAILED;
    if (!replay->outcome.holed) return TRIAL_PASSED;

    const Course *current = current_course(arena, file, stored, report);
    if (!current) return TRIAL_FAILED;
    if (same_source(current->level->source, replay->source)) return TRIAL_PASSED;
    if (replay_outcome_on(replay, current).holed) return TRIAL_PASSED;
    fprintf(report, "but it no longer finishes %s\n", current->level->source.path);
    return TRIAL_FAILED;
}

static bool play_again(Arena *arena, SuiteFile file, const LoadedRun *stored, LoadedRun *fresh,
                       FILE *report) {
    SuiteFile script = {path_with_extension(arena, file.path, ".script"), file.folder};
    if (file_is_regular(script.path)) {
        return may_open(script, report) &&
               run_from_script(arena, script.path, script.folder, fresh, report);
    }
    const Replay *replay = &stored->replay;
    fresh->course = current_course(arena, file, stored, report);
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

static TrialResult renew_replay(Arena *arena, SuiteFile file, const LoadedRun *stored,
                                FILE *report) {
    LoadedRun fresh;
    if (!play_again(arena, file, stored, &fresh, report)) return TRIAL_FAILED;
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
    if (!replay_save(&fresh.replay, file.path, &error)) {
        print_error(&error, report);
        return TRIAL_FAILED;
    }
    if (strcmp(before, after) == 0) {
        fprintf(report, "the same outcome: %s\n", after);
    } else {
        fprintf(report, "the outcome changed: was %s; now %s\n", before, after);
    }
    return TRIAL_RENEWED;
}

TrialResult trial_run(SuiteFile file, bool update, FILE *report) {
    if (!may_open(file, report)) return TRIAL_FAILED;
    Arena arena = {0};
    LoadedRun stored;
    TrialResult result = TRIAL_FAILED;
    if (path_has_extension(file.path, ".script")) {
        result = try_script(&arena, file, report);
    } else if (run_from_replay(&arena, file.path, &stored, report)) {
        result = (update ? renew_replay : try_replay)(&arena, file, &stored, report);
    }
    arena_free(&arena);
    return result;
}
