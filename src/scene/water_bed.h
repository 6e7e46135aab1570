/* The ground under a water surface, at places of its lattice. */
#pragma once

#include "scene/ripple_lattice.h"

/* The lowest altitude in each small square of a terrain, to tell quickly where no water can lie. */
typedef struct Hollows {
    int squares; /* along a face's edge */
    float *lowest;
} Hollows;

Hollows hollows_of(Arena *arena, const Planet *planet);

/* False only if no ground within so many cells of a place, on its face, is under a level. */
bool bed_may_be_wet(const Hollows *hollows, const Lattice *lattice, float level, LatticePoint point,
                    float reach);

/* Metres from a level down to the ground; negative where that is higher. */
float bed_depth(const Lattice *lattice, float level, LatticePoint point);

/* About how far the shore is, from the depth there and the slope round it. It rounds off the
 * terrain's facets, and gives foam one width on a beach and under a bank. As `care` falls from 1 to
 * 0, a usual slope is assumed instead, which is quicker. */
float bed_shore_distance(const Lattice *lattice, float level, LatticePoint point, float depth,
                         float care);
