/* The ground under a water surface, at places of its lattice. */
#pragma once

#include "scene/ripple_lattice.h"

/* Metres from a level down to the ground; negative where that is higher. */
float bed_depth(const Lattice *lattice, float level, LatticePoint point);

/* About how far the shore is, from the depth there and the slope round it. It rounds off the
 * terrain's facets, and gives foam one width on a beach and under a bank. */
float bed_shore_distance(const Lattice *lattice, float level, LatticePoint point, float depth);
