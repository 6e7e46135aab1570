/* The water of a scene: its ripples, and what is needed to draw them. The triangles depend on the
 * view, and are made in water_mesh.h. */
#pragma once

#include "scene/ripples.h"
#include "scene/scene.h"
#include "scene/water_bed.h"
#include "scene/water_outline.h"

/* An awake segment as a texture, with a texel at each corner of its cells, so that neighbours agree
 * along their edges. A texel is the slope in world space, compressed so that a disc's ring shows
 * beside a diver's, and then the height as a share of the wave's own size. 128 is none. */
enum { TILE_TEXELS = SEGMENT_CELLS + 1 };
typedef struct RippleTile {
    uint8_t texels[TILE_TEXELS][TILE_TEXELS][4];
} RippleTile;

/* Tiles are numbered as the pool is. One more stands for every sleeping segment, in the overlay. */
enum { SLEEPING_TILE = RIPPLE_POOL, TILE_COUNT, ATLAS_COLUMNS = 12, ATLAS_ROWS = 11 };
static_assert(TILE_COUNT <= ATLAS_COLUMNS * ATLAS_ROWS, "every tile has a place in the atlas");

typedef struct WaterScene {
    const Course *course;
    Quality quality;
    Ripples *ripples;
    Outline *outlines;            /* beside the course's waters */
    Hollows hollows[MAX_PLANETS]; /* of those that have water */
    Soundings *soundings;         /* which drawing adds to */

    /* Of the staged picture. */
    Moment moment;
    bool show_segments;
    vec3s diver;    /* the player's middle */
    float clearing; /* 0 to 1: how far the water over that clears, so that the player stays in sight
                     */
} WaterScene;

/* It lives in the arena and refers to the course. Nothing below allocates. */
WaterScene *water_scene_create(Arena *arena, const Course *course, Quality quality);

/* These are as in scene.h. */
void water_scene_restart(WaterScene *scene);
void water_scene_tick(WaterScene *scene, const Frame *frame, const Events *events);
void water_scene_stage(WaterScene *scene, const Staging *staging);

/* Paints a tile as the staged picture has it, or returns false if that has no use for it. */
bool water_scene_paint(const WaterScene *scene, int number, RippleTile *tile);

/* Metres by which the waves of a volume lift what floats at a position. */
float water_scene_lift(const WaterScene *scene, int water, vec3s position);
