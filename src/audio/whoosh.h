/* The sound of the disc for as long as it moves: air over it, or the ground under it. */
#pragma once

#include "audio/synth.h"
#include "sim/frame.h"

/* A zeroed one is silent. */
typedef struct Whoosh {
    DiscFrame disc; /* as it last was, */
    int32_t tick;   /* and when */
    float patience; /* s for which it goes on without news of the disc */
    struct WhooshVoice {
        float level, pitch, pan;
    } wanted, now;
    float flutter; /* the phase of its pulsing, in turns */
    float gain;    /* as the last block ended */
    Noise noise;
} Whoosh;

/* Takes the disc's speed from this frame and the last. `level` is what distance leaves of it. */
void whoosh_follow(Whoosh *whoosh, const Frame *frame, float level, float pan);

void whoosh_stop(Whoosh *whoosh);

/* Adds the next block. */
void whoosh_render(Whoosh *whoosh, Block *block);
