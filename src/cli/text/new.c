#include "cli/subcommand.h"
#include "level/starter.h"

#include <stdio.h>

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Error error;
    if (!starter_write(arguments->arena, path, &error)) return report_failure(&error);
    printf("Wrote %s. Open it in a text editor beside `hyzer play`, or use `hyzer edit`.\n", path);
    return STATUS_DONE;
}

const Subcommand new_command = {
    .name = "new",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "writes a commented level to start from",
    .details = "The hole is named after the file. A file that exists is never replaced.",
    .run = run,
};
