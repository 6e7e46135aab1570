/* One attempt at a hole: a beam search that takes one stroke at a time from the few best stances.
 */
#pragma once

#include "solver/leg.h"
#include "solver/survey.h"

enum { MAX_BEAM_WIDTH = 32 };

typedef struct Beam {
    int width;     /* stances that are thrown from, for each stroke */
    Effort effort; /* for each of their discs */
    int stamina;   /* strokes that may bring no progress before it gives up */
} Beam;

/* The last leg of a finished hole or, failing that, of the run that got furthest. It lives in
 * `legs`. NULL only if the crew was stopped at once. */
const Leg *beam_search(Quest *quest, Beam beam, Legs *legs);

/* How many strokes seem to be left at the end of a leg, with some for each missing star. */
float leg_prospect(const Quest *quest, const Leg *leg);
