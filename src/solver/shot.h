/* A throw with all that leads up to it. */
#pragma once

#include "solver/playout.h"

typedef struct Shot {
    int8_t right, forward; /* a step or two first, within reach of the lie */
    int16_t wait_ticks;    /* then a pause, for whatever moves */
    int16_t turn;
    bool jumps;
    Throw throw;
} Shot;

/* Steps, waits, turns smoothly and throws. False if the disc was no longer in hand. */
bool shot_play(Playout *playout, Shot shot);

/* Roughly how many ticks pass before the disc leaves the hand. */
int shot_lead_ticks(Shot shot);
