#include "bench/bench.h"
#include "cli/subcommand.h"

#include <stdio.h>
#include <string.h>

static const Benchmark *find_part(const char *name) {
    const Benchmark *const *part = BENCHMARKS;
    while (*part && strcmp((*part)->name, name) != 0) part++;
    return *part;
}

static bool run_part(const Benchmark *part, Error *error) {
    puts(part->name);
    return part->run(error);
}

static Status run(const Arguments *arguments) {
    Error error;
    const char *known = "";
    for (const Benchmark *const *part = BENCHMARKS; *part; part++) {
        known = arena_format(arguments->arena, "%s %s", known, (*part)->name);
        if (arguments->operand_count == 0 && !run_part(*part, &error))
            return report_failure(&error);
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *name = arguments->operands[i];
        const Benchmark *part = find_part(name);
        if (!part) return report_wrong_usage(arguments, "'%s' is not one of:%s", name, known);
        if (!run_part(part, &error)) return report_failure(&error);
    }
    return STATUS_DONE;
}

const Subcommand bench_command = {
    .name = "bench",
    .operands = "[PART...]",
    .most_operands = ANY_NUMBER,
    .summary = "times each part of the game and prints a table",
    .run = run,
};
