/* Places where the player or the disc might be, sampled from a course: over the ground, closely
 * near whatever the level puts there and sparsely elsewhere; on every platform, all along its way;
 * and through water and updraughts. */
#pragma once

#include "solver/crew.h"

#define LIFTING_DRAUGHT 3.5F /* m/s upwards: a wind that holds the player up */

typedef enum Footing {
    FOOTING_FIRM,
    FOOTING_AFLOAT,
    FOOTING_SUBMERGED,
    FOOTING_ALOFT, /* in an updraught */
    FOOTING_NONE,  /* a hazard, a cliff or a crawl space: only the disc passes */
} Footing;

typedef struct Spot {
    vec3s position; /* of the feet */
    vec3s up;
    float altitude;
    float spacing; /* m to its neighbours */
    Footing footing;
    int planet;
    int solid;     /* that it is on, or NONE */
    int pad;       /* likewise */
    float density; /* of the water there, or 1 */
    vec3s current; /* m/s, of that or of an updraught */
    bool brink;    /* at an edge, from which a jump or a drop may lead somewhere */
} Spot;

typedef struct Spots {
    Spot *items;
    int count;
} Spots;

/* There is at least one. A crowded level is sampled more sparsely. */
Spots spots_sample(Arena *arena, const Course *course, const Moment *moment, Crew *crew);

static inline bool spot_in_water(const Spot *spot) {
    return spot->footing == FOOTING_AFLOAT || spot->footing == FOOTING_SUBMERGED;
}

/* Whether the player is borne up there, and not standing. */
static inline bool spot_bears_up(const Spot *spot) {
    return spot_in_water(spot) || spot->footing == FOOTING_ALOFT;
}
