/* A run as JSON, one object for each tick. docs/replays.md lists the fields. */
#pragma once

#include "cli/subcommand.h"
#include "replay/run.h"

/* For a Subcommand's list of options. */
#define TRACE_OPTIONS                                                                \
    {"trace", NULL, "prints a line of JSON for each tick"},                          \
        {"ripples", NULL, "traces the water's ripples too"}, {                       \
        "state", NULL, "traces every field of the simulation too, for hyzer compare" \
    }

/* Whether any of those was given. */
bool trace_wanted(const Arguments *arguments);

/* Plays the run's commands, and prints each tick, if a trace is wanted. */
void trace_print(const Arguments *arguments, const LoadedRun *run);
