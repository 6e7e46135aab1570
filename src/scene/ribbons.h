/* Every ribbon of a scene: the guideline, the disc's trail, the last attempt's throw, and the arcs
 * of launch pads and hints. */
#pragma once

#include "scene/ribbon.h"
#include "scene/scene.h"

enum { MAX_DISC_TRAIL_POINTS = 256 };

/* Where the disc has been since it was thrown. A long trail keeps fewer points a second. */
typedef struct DiscTrail {
    vec3s points[MAX_DISC_TRAIL_POINTS + 1]; /* and where the disc is now */
    int count;
    int ticks, ticks_per_point;
} DiscTrail;

typedef struct Ribbons {
    const Course *course;
    RibbonMesh mesh;      /* of the staged picture */
    DiscTrail trail;      /* of this attempt's latest throw */
    DiscTrail last_throw; /* of the attempt before */
    bool disc_moving;
    float trail_opacity; /* it fades once the disc is in hand again */
} Ribbons;

/* They live in the arena and refer to the course. Nothing below allocates. */
Ribbons *ribbons_create(Arena *arena, const Course *course);

/* These are as in scene.h. */
void ribbons_restart(Ribbons *ribbons);
void ribbons_tick(Ribbons *ribbons, const Frame *frame, const Events *events);
void ribbons_stage(Ribbons *ribbons, const Staging *staging);
