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
