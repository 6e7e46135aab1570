/* Runs as JSON, one object a line, for the commands that play, verify and solve. */
#pragma once

#include "cli/subcommand.h"
#include "replay/run.h"

#include <jansson.h>

#define JSON_OPTION \
    { "json", NULL, "prints the result as one line of JSON" }
#define TRACE_OPTION \
    { "trace", NULL, "prints a line of JSON for each tick" }
#define RIPPLES_OPTION \
    { "ripples", NULL, "traces the water's ripples too" }
#define STATE_OPTION \
    { "state", NULL, "traces every field of the simulation too, for hyzer compare" }

#define FLOAT_PRECISION JSON_REAL_PRECISION(9) /* enough to tell any two floats apart */

/* A JSON string. Of a text that is not UTF-8, such as an old file name, only the ASCII is kept. */
json_t *text_json(const char *text);

/* `file`, `ticks`, `strokes`, `holed`, `seconds`, `stars` and `hash`. */
json_t *outcome_json(const char *path, Outcome outcome);

/* Prints to standard output, and releases the object. */
void print_json_line(json_t *object);

/* Whether --trace, --ripples or --state was given. */
bool trace_wanted(const Arguments *arguments);

/* Plays the run's commands, and prints each tick, if a trace is wanted. */
void print_trace(const Arguments *arguments, const LoadedRun *run);
