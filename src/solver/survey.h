/* Finds the best shots from several stances at once, with every disc and hand, on all threads. */
#pragma once

#include "solver/breeder.h"

typedef struct Survey {
    const World *stance;
    Shortlist shots; /* filled in. For a forgiving quest, their strokes are averages over fumbles */
} Survey;

void survey_stances(Quest *quest, Survey *surveys, int count, Effort effort);
