/* A volume of water. Gameplay sees only its calm level; ripples belong to the scene. */
#pragma once

#include "course/planet.h"

/* Boxes this near to each other touch, in metres. */
#define WATER_TOLERANCE 0.15F

typedef struct Water {
    const WaterSpec *spec;
    int object; /* in the level */
    int planet;
    /* Volumes that touch at one level share a surface, numbered from 0. NONE if it has none. */
    int surface;
    uint32_t switches; /* a bit for each switch that works it */

    float bottom, top; /* altitudes, before any switch; the ground may lie above the bottom */

    /* Its outline, seen from the planet's centre; a sea has none. `axes.up` points through its
     * middle. A direction with local coordinates (x, y, z) is over a box while |x / z| and |y / z|
     * are within `spread`, so its walls are radial. It is over a pond while √(x² + y²) / z is
     * within spread.x; that circle lies a little way into the bank. */
    Pose axes;
    struct {
        float x, y;
    } spread;

    vec3s current_axis; /* the current circles this */
} Water;

/* Whether a direction from the planet's centre is within the outline, grown by `margin` metres. */
bool water_covers(const Water *water, const Planet *planet, vec3s direction, float margin);
