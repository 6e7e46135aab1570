/* Lets the stick and the turn in a command change at most 30 times a second, which keeps a replay
 * small however noisy the hand or the pad. A first change goes through at once. */
#pragma once

#include "sim/command.h"

#include <cglm/struct/vec2.h>

/* A zeroed one is at rest. */
typedef struct AxisFilter {
    Command held;
    int stick_wait, turn_wait; /* ticks until each may change */
} AxisFilter;

/* One tick's axes. What it sends of `turn`, in radians to the right, it takes off that. */
Command axis_filter_step(AxisFilter *filter, vec2s stick, float *turn);

/* The same, but all of the turn is sent, as it must be before a throw. */
Command axis_filter_flush(AxisFilter *filter, vec2s stick, float *turn);
