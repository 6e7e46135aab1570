/* Results as JSON, one object a line, for the commands that play, verify and solve. */
#pragma once

#include "cli/subcommand.h"
#include "replay/replay.h"

#include <jansson.h>

#define JSON_OPTION \
    { "json", NULL, "prints the result as one line of JSON" }

#define FLOAT_PRECISION JSON_REAL_PRECISION(9) /* enough to tell any two floats apart */

/* A JSON string. Of a text that is not UTF-8, such as an old file name, only the ASCII is kept. */
json_t *text_json(const char *text);

/* As eight hexadecimal digits. */
json_t *hash_json(uint32_t hash);

/* `file`, `ticks`, `strokes`, `holed`, `seconds`, `stars` and `hash`. */
json_t *outcome_json(const char *path, Outcome outcome);

/* Prints to standard output, and releases the object. */
void print_json_line(json_t *object);
