/* Finds the player a way to one errand: a best-first search over maneuvers, each played out in the
 * simulation, that a chart steers. */
#pragma once

#include "solver/crew.h"
#include "solver/maneuver.h"

/* Plays on until the errand is done, or returns false with the playout untouched. `patience` is how
 * many ticks it may simulate without getting any nearer. */
bool wayfinder_go(Playout *playout, const Chart *chart, const Errand *errand, int patience,
                  Crew *crew);
