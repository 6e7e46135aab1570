#include "cli/subcommand.h"
#include "replay/run.h"
#include "replay/verify.h"

/* A script that fails an `expect` still made a run, and may be the very one in question. */
static bool load(const Arguments *arguments, int operand, Run *loaded) {
    run_from_file(arguments->arena, arguments->operands[operand], loaded, stderr);
    return loaded->ready;
}

/* What a replay stores may come from other physics, which cannot be played again. */
static bool stored_results_match(Arena *arena, const Run *first, const Run *second, Error *error) {
    return replays_match(arena, &first->replay, &second->replay, error) ||
           FAIL(error, "though their commands play alike now, as recorded %s", error->message);
}

static Status run(const Arguments *arguments) {
    Run first, second;
    if (!load(arguments, 0, &first) || !load(arguments, 1, &second)) return STATUS_FAILED;
    Error difference;
    if (runs_match(&first.replay, first.course, &second.replay, second.course, &difference) &&
        stored_results_match(arguments->arena, &first, &second, &difference)) {
        printf("the runs are the same in all %d ticks\n", first.replay.outcome.ticks);
        return STATUS_DONE;
    }
    printf("the runs differ: %s\n", difference.message);
    return STATUS_FAILED;
}

const Subcommand compare_command = {
    .name = "compare",
    .operands = "RUN RUN",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "names the first tick and field in which two replays or scripts differ",
    .run = run,
};
