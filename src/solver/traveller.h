/* Takes the player on errands, by way of whatever switches they need. */
#pragma once

#include "solver/playout.h"
#include "solver/quest.h"

typedef struct Traveller {
    const Quest *quest;
    Playout *playout;
    uint32_t coming; /* switches that the disc is about to press */
} Traveller;

/* On failure nothing has been played. */
bool traveller_run_errand(const Traveller *traveller, const Errand *errand);

/* Treads on all that it can of some switches, the nearest first. */
void traveller_tread(const Traveller *traveller, uint32_t switches);

/* Collects the stars from which there seems to be a way on to a lie, the nearest first. */
void traveller_collect_stars(const Traveller *traveller, const Errand *lie);
