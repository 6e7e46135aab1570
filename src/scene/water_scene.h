/* The water of a scene: its ripples, and what is needed to draw them. The triangles depend on the
 * view, and are made in water_mesh.h. */
#pragma once

#include "scene/ripple_tiles.h"
#include "scene/scene.h"
#include "scene/water_bed.h"
#include "scene/water_outline.h"

typedef struct WaterScene {
    const Course *course;
    Quality quality;
    Ripples *ripples;
    Outline *outlines;            /* beside the course's waters */
    Hollows hollows[MAX_PLANETS]; /* of those that have water */
    Soundings *soundings;         /* which making triangles adds to */

    /* Of the staged picture. */
    Moment moment;
    RippleTiles *tiles;
    bool show_segments;
    vec3s diver;    /* the player's middle */
    float clearing; /* 0 to 1: how far the water over that clears, to keep the player in sight */
} WaterScene;

/* It lives in the arena and refers to the course. Nothing below allocates. */
WaterScene *water_scene_create(Arena *arena, const Course *course, Quality quality);

/* These are as in scene.h. */
void water_scene_restart(WaterScene *scene);
void water_scene_tick(WaterScene *scene, const Frame *frame, const Events *events);
void water_scene_stage(WaterScene *scene, const Staging *staging);
