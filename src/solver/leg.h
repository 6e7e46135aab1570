/* One leg of a run: a shot, any errands, and the way to where the disc stops. */
#pragma once

#include "solver/judge.h"

typedef struct Leg {
    const struct Leg *before; /* NULL on the tee, where there is no shot */
    Trial trial;
    uint32_t switches; /* to tread on, on the way */
    bool stars;        /* to collect what it can of */

    bool arrived;
    Playout playout; /* the leg's own commands, and the stance that they end in */
    Arena arena;
} Leg;

/* Legs that are played together, and freed together. Start one as `{0}`. */
typedef struct Legs {
    Arena arena;
    Leg **items;
    int count, played;
} Legs;

/* Plans the legs worth trying for a trial from the end of a leg: with no errands, and with
 * several. On the tee, both are NULL. */
void legs_plan(Legs *legs, const Quest *quest, const Leg *before, const Trial *trial);

/* Plays those that are planned, on all threads. */
void legs_play(Legs *legs, const Quest *quest);

void legs_free(Legs *legs);
