#include "cli/subcommand.h"
#include "level/manual.h"

static Status run(const Arguments *arguments) {
    if (option_value(arguments, "json-schema")) {
        manual_write_json_schema(stdout);
    } else {
        manual_write_page(stdout);
    }
    return STATUS_DONE;
}

const Subcommand format_command = {
    .name = "format",
    .summary = "describes every key of a level",
    .options = {{"json-schema", NULL, "as a JSON Schema, for completion in text editors"}},
    .run = run,
};
