/* Finds the player a way to one errand: a best-first search over maneuvers, each played out in the
 * simulation, that a chart steers. */
#pragma once

#include "solver/maneuver.h"
#include "solver/quest.h"

/* Plays on until the errand is done, or returns false with the playout untouched. */
bool wayfinder_go(Playout *playout, const Quest *quest, const Chart *chart, const Errand *errand);
