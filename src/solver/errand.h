/* Something for the player to go and do. */
#pragma once

#include "sim/world.h"
#include "solver/chart.h"

typedef enum ErrandKind { ERRAND_LIE, ERRAND_SWITCH, ERRAND_STAR } ErrandKind;

typedef struct Errand {
    ErrandKind kind;
    int index;      /* of the switch or the star; for a lie, the solid that it is on, or NONE */
    vec3s position; /* for a lie, where the disc is going to stop */
} Errand;

Errand errand_to_disc(const World *world);
Errand errand_to_switch(const Course *course, int index);
Errand errand_to_star(const Course *course, int index);

/* Of some switches or stars, a bit for each, takes the nearest to a position off the list. False if
 * none is left. */
bool errand_take_nearest(const Course *course, ErrandKind kind, vec3s position, uint32_t *among,
                         Errand *errand);

/* Where it is now: a lie may ride a platform. */
vec3s errand_position(const Errand *errand, const World *world);

/* Whether it is a lie on a platform that never stops. */
bool errand_rides(const Errand *errand, const Course *course);

bool errand_done(const Errand *errand, const World *world, const Course *course);

/* Visits the spots from which an errand can probably be done:
 *
 *     for (Approaches ways = approaches(chart, &errand); approaches_next(&ways);) use(ways.spot);
 */
typedef struct Approaches {
    const Chart *chart;
    const Errand *errand;
    Nearby near;
    int spot;
} Approaches;

Approaches approaches(const Chart *chart, const Errand *errand);
bool approaches_next(Approaches *ways);

/* Whether any of those is marked. */
bool errand_within(const Chart *chart, const Errand *errand, const bool *reached);
