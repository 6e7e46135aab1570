/* Plays a tune, round and round, and fades over to another. */
#pragma once

#include "audio/tune.h"

/* A zeroed one is silent. */
typedef struct Music {
    const Tune *wanted; /* set this to change the piece; NULL for none */
    const Tune *tune;
    float fade;        /* 1 until another piece is wanted, then falling to 0 */
    int passage, step; /* the next to play */
    float wait;        /* s until it */
    Synth synth;
} Music;

/* Sets a block to the next of the music. */
void music_render(Music *music, Block *block);
