/* Tells a star that an attempt happened to miss from one that no wider attempt would get either. */
#pragma once

#include "solver/leg.h"

/* The first star that none of the legs collected, and that the player does not get to when sent for
 * it alone; or NONE. It passes over any whose way may hang on when a switch is pressed, or which.
 */
int star_out_of_reach(const Quest *quest, const Legs *legs);
