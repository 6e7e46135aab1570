#include "base/file.h"
#include "cli/subcommand.h"
#include "cli/trace_compare.h"
#include "replay/run.h"
#include "replay/verify.h"

/* A script that fails an `expect` still made a run, and may be the very one in question. */
static bool load(const Arguments *arguments, int operand, LoadedRun *loaded) {
    run_from_file(arguments->arena, arguments->operands[operand], loaded, stderr);
    return loaded->ready;
}

static bool compare_runs(Arena *arena, const LoadedRun *first, const LoadedRun *second,
                         Error *difference) {
    if (!runs_match(&first->replay, first->course, &second->replay, second->course, difference)) {
        return FAIL(difference, "the runs differ: %s", difference->message);
    }
    /* What a replay stores may come from other physics, which cannot be played again. */
    return replays_match(arena, &first->replay, &second->replay, difference) ||
           FAIL(difference, "the runs play alike now, but as recorded, %s", difference->message);
}

static Status run(const Arguments *arguments) {
    Error difference;
    bool match;
    if (path_has_extension(arguments->operands[0], ".trace")) {
        match = traces_match(arguments->operands[0], arguments->operands[1], &difference);
    } else {
        LoadedRun first, second;
        if (!load(arguments, 0, &first) || !load(arguments, 1, &second)) return STATUS_FAILED;
        match = compare_runs(arguments->arena, &first, &second, &difference);
    }
    if (!match) return report_failure(&difference);
    puts("the runs are the same in every tick");
    return STATUS_DONE;
}

const Subcommand compare_command = {
    .name = "compare",
    .operands = "RUN RUN",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "names the first tick and field in which two runs differ",
    .details = "A run is a .replay or a .script. To compare two builds of the game, give two\n"
               ".trace files, each saved from one build's `hyzer verify REPLAY --state`.",
    .run = run,
};
