/* The air, or the water, between the eye and what it sees. shaders/view.glsl says what each value
 * does. */
#pragma once

#include "scene/palette.h"
#include "scene/view.h"

typedef struct Atmosphere {
    vec3s zenith;
    float horizon_dip, solid_dip, halo_scale;
    vec3s horizon, sky, space, nebula;
    vec3s sunlight, shade;
    vec3s fog;
    float fog_start, fog_density, fog_most;
    /* How far the sky is the nearest planet's. Midway to another it is bare space, so that nothing
     * changes at a stroke. */
    float presence;
} Atmosphere;

Atmosphere atmosphere_of(const View *view);

/* How far into space the sky is along a unit vector: from 0 at the planet's edge, to 1. */
float atmosphere_darkness(const Atmosphere *atmosphere, vec3s direction);
