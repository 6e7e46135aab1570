/* The ground that the last throw flew over, along which the player runs faster. */
#pragma once

#include "course/course.h"
#include "sim/state_field.h"

#define TRAIL_HALF_WIDTH 2.5F /* m */

enum { MAX_TRAIL_POINTS = 24 };

typedef struct Trail {
    vec3s points[MAX_TRAIL_POINTS]; /* at altitude 0; the last one follows the disc */
    int count;
} Trail;

extern const StateField TRAIL_FIELDS[];

/* Lays the trail on to under the disc. A zeroed trail starts there. */
void trail_extend(Trail *trail, const Course *course, vec3s disc);

bool trail_covers(const Trail *trail, const Planet *planet, vec3s position);
