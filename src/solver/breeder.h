/* Looks for good shots with one disc and one hand. It breeds them first as rough flights, many at a
 * time, then plays the best out in the simulation and breeds on from those. */
#pragma once

#include "base/random.h"
#include "solver/shortlist.h"

typedef struct Effort {
    int scouted;     /* rough flights */
    int played;      /* shots in the simulation */
    bool one_handed; /* each disc is tried with only one hand */
} Effort;

Shortlist breeder_search(Judge *judge, int disc, Hand hand, Effort effort, Random random);
