/* A volume's outline as flat sides through the planet's centre, to cut and cull with. A pond's is a
 * polygon round its circle, and a sea has no sides. */
#pragma once

#include "course/water.h"

enum { MAX_OUTLINE_SIDES = 12 };

/* Sides stand this far out, so that those of boxes that touch overlap. */
#define OUTLINE_MARGIN (WATER_TOLERANCE / 2)

typedef struct Outline {
    vec3s center; /* of the planet */
    vec3s normals[MAX_OUTLINE_SIDES];
    int side_count;
} Outline;

Outline outline_of(const Water *water, const Planet *planet);

/* Metres beyond one side. */
static inline float outline_beyond(const Outline *outline, int side, vec3s position) {
    vec3s offset = glms_vec3_sub(position, outline->center);
    return glms_vec3_dot(offset, outline->normals[side]) - OUTLINE_MARGIN;
}

/* Metres beyond the side that a position is furthest beyond: negative inside. */
float outline_distance(const Outline *outline, vec3s position);
