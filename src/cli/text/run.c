#include "cli/run_report.h"
#include "cli/trace.h"

static void print_result(const Arguments *arguments, const char *script, Outcome outcome,
                         bool passed) {
    if (option_value(arguments, "json")) {
        json_t *object = outcome_json(script, outcome);
        json_object_set_new(object, "passed", json_boolean(passed));
        print_json_line(object);
    } else if (passed && !trace_wanted(arguments)) {
        printf("%s: %s\n", script, outcome_describe(arguments->arena, outcome));
    }
}

static Status run(const Arguments *arguments) {
    const char *level = arguments->operands[0], *script = arguments->operands[1];
    LoadedRun played;
    bool passed = run_from_script_on(arguments->arena, script, level, &played, stderr);
    if (!played.ready) return STATUS_FAILED;

    Error error;
    const char *record = option_value(arguments, "record");
    if (record && !replay_save(&played.replay, record, &error)) return report_failure(&error);
    trace_print(arguments, &played);
    print_result(arguments, script, played.replay.outcome, passed);
    return passed ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand run_command = {
    .name = "run",
    .operands = "LEVEL SCRIPT",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "plays a script with no window, and tests its expect lines",
    .details = "A script has one command a line, and # starts a comment:\n"
               "  level FILE, which this command passes over for its own LEVEL\n"
               "  move RIGHT FORWARD    turn DEGREES    spin DEGREES_A_SECOND\n"
               "  press jump|dive       release jump|dive\n"
               "  aim NAME              goto NAME       give up\n"
               "  throw [offered] disc=driver power=0.8 pitch=10 hyzer=8 hand=backhand\n"
               "  wait SECONDS          wait rest       wait until FIELD OP VALUE\n"
               "  expect FIELD OP VALUE",
    .options = {{"record", "REPLAY", "saves the run as a replay, even if it fails", .writes = true},
                JSON_OPTION,
                TRACE_OPTIONS},
    .run = run,
};
