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

/* The bed at one place. None of it depends on the water's level. */
typedef struct Sounding {
    const Planet *planet;
    int cells; /* of the lattice that the place is on */
    LatticePoint point;
    vec3s direction;
    float altitude;
    float slope, rounded; /* the slope round it and the mean altitude there; 0 until asked for */
} Sounding;

enum { MAX_SOUNDINGS = 8192 };

/* One picture asks about much the same places as the last, and in much the same order, so they are
 * kept in that order. It starts as zeros. */
typedef struct Soundings {
    Sounding items[MAX_SOUNDINGS];
    int count;
    uint16_t
        slots[2 * MAX_SOUNDINGS]; /* by a hash of the place: 1 for the first item, 0 for none */
} Soundings;

/* The answer lasts until the next call. */
Sounding *bed_sound(Soundings *soundings, const Lattice *lattice, LatticePoint point);

/* About how far the shore is, from the depth there and the slope round it. It rounds off the
 * terrain's facets, and gives foam one width on a beach and under a bank. As `care` falls from 1 to
 * 0, a usual slope is assumed instead, which is quicker. */
float bed_shore_distance(Sounding *sounding, const Lattice *lattice, float level, float care);
