/* The waves on every water surface of a course: a function of the events alone, with the same bits
 * everywhere. A surface is cut into segments. A calm one is nowhere in memory; a splash or a
 * neighbour's wave wakes it into a fixed pool. docs/water.md has the model. */
#pragma once

#include "scene/ripple_segment.h"
#include "sim/event.h"
#include "sim/frame.h"

enum { RIPPLE_POOL = 128 }; /* segments awake at once, in the game */

#define RIPPLE_CALM 0.001F /* m; lower waves neither wake a segment nor keep one awake */

typedef struct Ripples {
    const Course *course;
    RippleSurface *surfaces;
    Segment *pool;
    int pool_size;
    int segment_cells;
    int awake;
    int used;  /* no place in the pool from here on is awake */
    int ticks; /* for which something has been awake */
} Ripples;

/* They live in the arena and refer to the course. Nothing below allocates. */
Ripples *ripples_create(Arena *arena, const Course *course);

/* With segments of another size, which must divide half of each lattice's edge. */
Ripples *ripples_create_cut(Arena *arena, const Course *course, int segment_cells, int pool_size);

void ripples_calm(Ripples *ripples);

/* Call once for each tick. */
void ripples_tick(Ripples *ripples, const Frame *frame, const Events *events);

/* Metres over the calm level of a volume, above or below a position. */
float ripples_height(const Ripples *ripples, int water, vec3s position);

/* The same, at a place in a surface's lattice. */
float ripples_height_at(const Ripples *ripples, int surface, LatticePoint point);

/* Metres by which a wave of some height is drawn raised, and raises what floats. */
static inline float ripple_lift(float height) {
    const float highest = 0.25F;
    return height * highest / sqrtf(height * height + highest * highest);
}

/* A segment's place in the pool, or NONE while it sleeps. */
int ripples_find(const Ripples *ripples, int surface, Cell origin);
