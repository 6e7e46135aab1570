/* Takes the player straight to a place, as a person would with the stick and the buttons: running,
 * hopping onto ledges, swimming up and diving. It plans no route. */
#pragma once

#include "sim/world.h"

/* Start one as `{0}` for each journey. It is flat, so it can be copied with a World. */
typedef struct Steering {
    int ticks;
    int stalled_ticks; /* since the player last came nearer */
    float nearest;     /* m */
    int hop_ticks;     /* for which jump will still be held */
} Steering;

/* The next tick's command. The target may move from one call to the next. */
Command steering_command(Steering *steering, const World *world, const Course *course,
                         vec3s target);

/* Whether the player has come no nearer for several seconds. */
bool steering_stuck(const Steering *steering);
