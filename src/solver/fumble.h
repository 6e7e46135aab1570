/* Shots as an unsteady hand makes them: a few degrees and a few percent off. */
#pragma once

#include "base/random.h"
#include "solver/judge.h"

Shot shot_fumbled(Shot shot, Random *random);

/* The strokes that seem to be left after a shot, on average over a few fumbles of it. */
float fumble_screen(Judge *judge, Shot shot);

/* Shifts a shot towards where its fumbles fare best: the middle of an island, not its far edge. The
 * result's strokes are the average over many fumbles. */
Trial fumble_refine(Judge *judge, Trial trial);

/* Turns a refined trial that holes out only by luck into a fumble of it that does not. */
void fumble_fluke(Judge *judge, Trial *trial);
