/* Quick looks at many throws, each as far as its first contact, for searches. */
#pragma once

#include "sim/touch.h"

typedef struct Scout {
    const Course *course;
    Moment moment;    /* the last before the throws */
    int stride_ticks; /* 1 is exact; 4 is within about 15 cm on a drive, and four times as fast */
    bool calm;        /* without the level's wind; wind zones still blow */
    bool open_ground; /* as a parabola has it: see touch_open_ground */

    vec3s target;
    int most_ticks; /* after which a throw is given up as lost; 0 for the game's own limit */
} Scout;

typedef struct Landing {
    Touch touch; /* TOUCH_NONE if it never comes down */
    vec3s velocity;
    int ticks;
    vec3s nearest, nearest_velocity; /* where it passed nearest to the target */
} Landing;

/* Flies any number of launches of one disc, BATCH_LANES at a time, so a multiple is cheapest. */
void scout_flights(const Scout *scout, const Disc *disc, const Flight *launches, int count,
                   Landing *landings);
