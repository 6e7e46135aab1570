/* Where a picture is taken from. */
#pragma once

#include "base/vector.h"

typedef struct Viewpoint {
    vec3s eye;
    vec3s forward, up; /* unit, and at right angles */
    float field;       /* of view, from top to bottom, in radians */
} Viewpoint;

/* Where a position shows in a picture that is `aspect` times as wide as high: x and y from 0 to 1,
 * from the top left. False if it is behind the eye; x and y then still say on which side. */
bool viewpoint_project(const Viewpoint *viewpoint, float aspect, vec3s position, float *x,
                       float *y);

/* The unit vector from the eye through such a place. */
vec3s viewpoint_ray(const Viewpoint *viewpoint, float aspect, float x, float y);

Viewpoint viewpoint_looking_at(vec3s eye, vec3s target, vec3s up, float field);

/* The turn to the right, and then upwards, that would put a position in the middle. Radians. */
void viewpoint_angles(const Viewpoint *viewpoint, vec3s position, float *right, float *up);
