/* The first thing that a moving disc meets. The game, the guideline and the solver all ask here. */
#pragma once

#include "course/query.h"
#include "sim/flight.h"

/* Ground and solids meet the disc as a ball of this radius, so it lies this far above them. */
#define DISC_CLEARANCE 0.05F /* m */

#define DISC_DRAFT 0.02F /* m of water over a floating disc's centre */

/* What a disc can lie on or bounce off: all that it meets but foliage. */
#define HOLDS_DISC ((unsigned)BLOCKS_DISC & ~(unsigned)ROLE_FOLIAGE)

#define LYING_COSINE 0.64F /* of the steepest slope that a disc can lie on: 50° */

typedef enum TouchKind {
    TOUCH_NONE,
    TOUCH_SURFACE, /* the ground, a platform, a gate or a rock */
    TOUCH_TRUNK,
    TOUCH_FOLIAGE,
    TOUCH_METAL, /* of the basket */
    TOUCH_CHAINS,
    TOUCH_TRAY,
    TOUCH_WATER_TOP,
    TOUCH_WATER_WALL, /* or the underside of water that stands free */
} TouchKind;

typedef struct Touch {
    TouchKind kind;
    vec3s center; /* of the disc as it touches; the end of its way if it meets nothing */
    vec3s normal;
    int solid, water; /* or NONE */
    Surface surface;
} Touch;

static inline Touch touch_nothing(vec3s center) {
    return (Touch){.center = center, .solid = NONE, .water = NONE};
}

/* The ground, the basket, and solids with one of the roles. */
Touch touch_solid(const Course *course, const Moment *moment, vec3s from, vec3s to, unsigned roles);

/* The same, and water. A disc on its way up and out of water does not touch that. */
Touch touch_any(const Course *course, const Moment *moment, vec3s from, vec3s to, unsigned roles);

/* Only what a disc would come down on: the ground, water, and the tops of platforms. */
Touch touch_open_ground(const Course *course, const Moment *moment, vec3s from, vec3s to);

/* Whether a stretch of flight between two points, a few metres long at most, stays well clear of
 * everything. One such question costs a few ticks' worth of the others. */
bool touch_impossible(const Course *course, const Moment *moment, vec3s from, vec3s to);
