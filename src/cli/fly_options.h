/* From the options of `hyzer fly` to a disc, a sky and a launch. */
#pragma once

#include "cli/subcommand.h"
#include "sim/flight.h"

#define FORCE_NAMES "gravity,lift,drag,torque,magnus,spin-decay,roll"

/* Its members refer to each other, so it stays where it is made. */
typedef struct Experiment {
    DiscSpec spec;
    Disc disc;
    Planet ground; /* flat ground is one side of a vast cube */
    bool flat;
    Sky sky;
    Flight launch;
} Experiment;

/* Prints any fault, and returns the status to exit with. */
Status fly_options_read(const Arguments *arguments, Experiment *experiment);
