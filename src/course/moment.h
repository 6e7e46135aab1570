/* Time on a course. Everything that moves by itself is a function of this alone. */
#pragma once

#include "level/level.h"

enum { TICKS_PER_SECOND = 120 };
#define TICK_SECONDS (1.0F / TICKS_PER_SECOND)

typedef struct Moment {
    int32_t tick;
    float fraction;                /* of the next tick, for drawing; 0 in the simulation */
    int32_t pressed[MAX_SWITCHES]; /* the tick at which each switch was last pressed, or 0 */
} Moment;

/* The nearest whole number of ticks to a time that is not negative. */
static inline int ticks_in(float seconds) {
    return (int)(seconds * TICKS_PER_SECOND + 0.5F);
}
