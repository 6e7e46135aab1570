#include "cli/junit.h"
#include "cli/subcommand.h"
#include "replay/trial.h"

#include <stdlib.h>
#include <time.h>

static TrialResult try_file(const Arguments *arguments, SuiteFile file, TestCase *test) {
    char *report;
    size_t size;
    FILE *stream = open_memstream(&report, &size);
    assert(stream);
    clock_t start = clock();
    TrialResult result = trial_run(file, option_value(arguments, "update"), stream);
    fclose(stream);
    *test = (TestCase){file.path, arena_copy(arguments->arena, report, size),
                       result == TRIAL_FAILED, (double)(clock() - start) / CLOCKS_PER_SEC};
    free(report);
    return result;
}

static void print_case(const TestCase *test, TrialResult result) {
    if (test->failed) {
        printf("FAILED  %s\n", test->name);
    } else {
        printf("%-7s %s: %s", result == TRIAL_RENEWED ? "renewed" : "ok", test->name, test->report);
    }
    fflush(stdout);
    if (test->failed) fputs(test->report, stderr);
}

static Status run(const Arguments *arguments) {
    Error error;
    Suite suite = {0};
    for (int i = 0; i < arguments->operand_count; i++) {
        if (!suite_add(arguments->arena, &suite, arguments->operands[i], &error)) {
            return report_failure(&error);
        }
    }
    TestCase *cases = ARENA_NEW(arguments->arena, TestCase, suite.count);
    int totals[TRIAL_FAILED + 1] = {0};
    for (int i = 0; i < suite.count; i++) {
        TrialResult result = try_file(arguments, suite.files[i], &cases[i]);
        print_case(&cases[i], result);
        totals[result]++;
    }
    printf("%d passed, ", totals[TRIAL_PASSED]);
    if (option_value(arguments, "update")) printf("%d renewed, ", totals[TRIAL_RENEWED]);
    printf("%d failed\n", totals[TRIAL_FAILED]);

    const char *junit = option_value(arguments, "junit");
    if (junit && !junit_write(junit, cases, suite.count, &error)) return report_failure(&error);
    return totals[TRIAL_FAILED] ? STATUS_FAILED : STATUS_DONE;
}

const Subcommand test_command = {
    .name = "test",
    .operands = "FOLDER...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "runs every script and verifies every replay below the folders",
    .details =
        "--update records NAME.replay again from NAME.script if that is beside it, and otherwise\n"
        "from its own commands. It refuses a run that no longer finishes its hole.",
    .options = {{"update", NULL, "renews the replays, and says which outcomes changed"},
                {"junit", "FILE", "writes the results as JUnit XML", .writes = true}},
    .run = run,
};
