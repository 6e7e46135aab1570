/* Which of two finishes is the better, and which medal a run earns. */
#pragma once

#include "replay/replay.h"

/* Of one hole, or of a whole round. A zeroed one is no finish at all. */
typedef struct Finish {
    int strokes;
    int clock; /* ticks */
} Finish;

Finish finish_of(Outcome outcome);

/* Fewer strokes win, and then less time. Any finish beats none. */
bool finish_beats(Finish finish, Finish other);

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

/* The most strokes that earn gold: those that the level names, or else one under par. */
int medal_gold_strokes(const Level *level);

/* Bronze for finishing, silver for par, and gold for the level's strokes and time. */
Medal medal_earned(const Level *level, Outcome outcome);
