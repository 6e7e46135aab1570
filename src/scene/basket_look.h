/* The basket, with its swinging chains, its flag and its beacon. */
#pragma once

#include "scene/stage.h"
#include "sim/event.h"

/* What the chains remember. A zeroed one hangs still. */
typedef struct ChainSwing {
    vec3s push;    /* m that the latest hit moved them, along the disc's way */
    float seconds; /* since then */
} ChainSwing;

void chain_swing_tick(ChainSwing *swing, const Course *course, const Events *events);

void basket_draw(const Stage *stage, const ChainSwing *swing, DrawList *list);
