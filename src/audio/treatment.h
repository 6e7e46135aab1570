/* What is done to the mixed sound. Each changes a block in place, and a zeroed one is ready. */
#pragma once

#include "audio/block.h"

enum { REVERB_LINES = 8, LONGEST_REVERB_LINE = 4096 };

typedef struct Reverb {
    float lines[REVERB_LINES][LONGEST_REVERB_LINE + 1]; /* the last repeats the first */
    int position;
} Reverb;

/* Adds a soft, wide echo. */
void reverb_apply(Reverb *reverb, Block *block);

typedef struct Muffler {
    float depth; /* 0 in the air to 1 under water */
    float stages[CHANNELS][2];
} Muffler;

/* Takes the high notes out under water, and eases in and out of that. */
void muffler_apply(Muffler *muffler, bool under_water, Block *block);

#define LIMITER_CEILING 0.9F

typedef struct Limiter {
    Block held; /* it looks one block ahead */
    float cut;  /* the share of the sound that is taken away */
} Limiter;

/* Turns the sound down just before it would pass the ceiling, and slowly up again. */
void limiter_apply(Limiter *limiter, Block *block);
