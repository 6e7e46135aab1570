#include "replay/verify.h"
#include "cli/run_report.h"
#include "cli/trace.h"

static void print_verdict_json(const char *path, const Replay *replay, const Verdict *verdict) {
    json_t *object = outcome_json(path, verdict->fresh.outcome);
    json_object_set_new(object, "verified", json_boolean(verdict->matches));
    json_object_set_new(object, "simulation_version", json_integer(replay->simulation_version));
    if (!verdict->matches) {
        json_object_set_new(object, "difference", text_json(verdict->difference.message));
    }
    print_json_line(object);
}

static void print_refusal_json(const char *path) {
    json_t *object = outcome_json(path, (Outcome){0});
    json_object_set_new(object, "verified", json_false());
    json_object_set_new(object, "readable", json_false());
    print_json_line(object);
}

static bool verify_file(const Arguments *arguments, Arena *arena, const char *path) {
    bool json = option_value(arguments, "json");
    LoadedRun stored;
    if (!run_from_replay(arena, path, &stored, stderr)) {
        if (json) print_refusal_json(path);
        return false;
    }
    Verdict verdict = replay_verify(arena, &stored.replay, stored.course);
    const char *description = verdict_describe(arena, &verdict, &stored.replay);
    trace_print(arguments, &stored);
    if (json) print_verdict_json(path, &stored.replay, &verdict);
    if (!verdict.matches) {
        fflush(stdout);
        fprintf(stderr, "hyzer: %s does not verify: %s\n", path, description);
    } else if (!json && !trace_wanted(arguments)) {
        printf("%s: verified: %s\n", path, description);
    }
    return verdict.matches;
}

static Status run(const Arguments *arguments) {
    Status status = STATUS_DONE;
    for (int i = 0; i < arguments->operand_count; i++) {
        Arena arena = {0};
        if (!verify_file(arguments, &arena, arguments->operands[i])) status = STATUS_FAILED;
        arena_free(&arena);
    }
    return status;
}

const Subcommand verify_command = {
    .name = "verify",
    .operands = "REPLAY...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "simulates each replay again, and compares its hashes, score and track",
    .options = {JSON_OPTION, TRACE_OPTIONS},
    .run = run,
};
