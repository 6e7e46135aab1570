/* The sensible throw that the game offers at each lie, for the player to adjust. */
#pragma once

#include "sim/world.h"

#define PUTTING_RANGE 15.0F /* m from the basket */

static inline bool within_putting_range(const Course *course, vec3s position) {
    return glms_vec3_distance(position, course->basket.position) <= PUTTING_RANGE;
}

typedef struct Offer {
    int16_t turn; /* from the present heading */
    Throw throw;
    bool putting;
    int16_t least_power, most_power; /* what the meter spans */
} Offer;

/* `disc` is the one to use, or NONE to have a fitting one chosen. */
Offer offer_throw(const World *world, const Course *course, int disc, Hand hand);
