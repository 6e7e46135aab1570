/* OpenGL's side of a renderer, and the order in which one pane is drawn there. */
#pragma once

#include "render/darkroom.h"
#include "render/geometry.h"
#include "render/passes.h"

typedef struct Easel {
    Quality quality;
    Passes passes;
    Geometry geometry;
    unsigned view_block;
    Target shadow_map;
    Darkroom darkroom;

    /* Of this picture. */
    int width, height;
    float seconds; /* of animation */
    Covers covers;
} Easel;

/* All that one pane shows. It takes no OpenGL to fill, so any thread may. */
typedef struct Sight {
    View view;
    Viewport viewport;
    bool inset;
    DrawList list;
    Batches batches;
    WaterMesh *water;
} Sight;

/* Once for each picture. Under X11 it may wait for the server, which then needs a core. */
void easel_begin(const Easel *easel);

/* A pane is drawn in two halves, and only the second needs its water. */
void easel_draw_solids(Easel *easel, const Sight *sight);
void easel_draw_rest(Easel *easel, const Sight *sight);

/* A driver finishes compiling a program when it first draws with it, which can take a tenth of a
 * second. So this draws a triangle of no size in every way that low has. It spoils the sight. */
void easel_rehearse(Easel *easel, Sight *sight);
