/* The things that block: platforms, gates, trees, rocks and the basket's pole. */
#pragma once

#include "course/bounds_tree.h"
#include "level/level.h"

typedef enum SolidShape { SOLID_BOX, SOLID_RAMP, SOLID_CYLINDER, SOLID_BALL } SolidShape;

/* Bits, so that a query can name the roles that it meets. */
typedef enum SolidRole {
    ROLE_PLATFORM = 1 << 0,
    ROLE_GATE = 1 << 1,
    ROLE_ROCK = 1 << 2,
    ROLE_TRUNK = 1 << 3,   /* the next solid is its crown */
    ROLE_FOLIAGE = 1 << 4, /* stops only the disc */
    ROLE_BASKET = 1 << 5,  /* stops only the player: the disc meets the real thing */

    BLOCKS_VIEW = ROLE_PLATFORM | ROLE_GATE | ROLE_ROCK,
    BLOCKS_PLAYER = BLOCKS_VIEW | ROLE_TRUNK | ROLE_BASKET,
    BLOCKS_DISC = BLOCKS_VIEW | ROLE_TRUNK | ROLE_FOLIAGE,
} SolidRole;

/* A convex shape in space. It fills local x and y within ±half.x and ±half.y, and z from -footing
 * to `height`. A ramp's top rises from z = 0 at the back to `height` at the front. A cylinder's
 * radius is half.x. A ball of radius half.x is centred on the pose. */
typedef struct Body {
    SolidShape shape;
    Pose pose;
    struct {
        float x, y;
    } half;
    float height;
    float footing; /* reaches down to the ground, which curves away under a flat base */
} Body;

typedef struct Solid {
    Body body; /* at rest; course_body gives it at a moment */
    SolidRole role;
    Surface surface;
    int object; /* in the level; for a scattered prop, its scatter */
    int planet;
    bool moves;
    vec3s move_axis;   /* it travels round its planet about this */
    uint32_t switches; /* a bit for each switch that works it */
    uint32_t seed;     /* for variety in its looks */
} Solid;

/* How far a point is from a surface, negative inside, and the way out. */
typedef struct Gap {
    float distance;
    vec3s normal;
} Gap;

Gap body_gap(const Body *body, vec3s point);

/* Moves a ball by `travel` and gives the fraction of it at which it touches, and the gap there. A
 * ball that starts in touch hits only if it moves further in. */
bool body_sweep(const Body *body, vec3s from, vec3s travel, float radius, float *fraction,
                Gap *gap);

Bounds body_bounds(const Body *body);

/* The point on a body's top over local coordinates x and y. */
vec3s body_top(const Body *body, float x, float y);
