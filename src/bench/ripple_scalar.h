#pragma once

#include "scene/ripple_grid.h"

/* The game's ripple loop, built with the compiler's vectorising turned off. */
void ripple_scalar_step(const RippleGrid *grid, RippleRates rates);
