/* The synthesiser. Every effect and instrument is a few tones, each a sine that another modulates
 * or a band of noise, with a loudness and a pitch that change as it sounds. */
#pragma once

#include "audio/block.h"
#include "base/random.h"

typedef struct Tone {
    float pitch;               /* Hz, or for an instrument a multiple of the note */
    float level;               /* at its loudest; 0 ends a list */
    float delay;               /* s before it starts */
    float attack, hold, decay; /* s to rise, to stay, and to fall by 60 dB */
    float bend, bend_time;     /* octaves that the pitch slides, and s to slide most of them */
    float vibrato;             /* octaves either way */

    float width;           /* above 0 it is noise, in a band this share of its pitch wide */
    float ratio;           /* otherwise, the modulator's pitch as a multiple of the tone's */
    float edge, edge_time; /* radians of modulation, and s to lose most of them; 0 for never */

    int echoes;            /* it is struck this many more times, each softer, */
    float spacing, spread; /* about this many s apart, and up to this many octaves off */
} Tone;

enum { MAX_TONES = 12, MAX_VOICES = 128 };

typedef struct Sound {
    Tone tones[MAX_TONES];
} Sound;

/* One playing of a sound. */
typedef struct Strike {
    float pitch, level; /* multiply each tone's */
    float hold;         /* s added to the hold of each tone that has one */
    float pan;          /* -1 left to 1 right */
} Strike;

/* White noise through a band-pass filter. A zeroed one is ready. */
typedef struct Noise {
    uint32_t seed;
    float low, band;
} Noise;

/* A tone while it sounds. */
typedef struct Voice {
    Tone tone;
    float age;  /* s; negative until it starts */
    float gain; /* as the last block ended */
    float pan;
    uint32_t phase, modulator_phase; /* a whole turn is 2³² */
    Noise noise;
} Voice;

/* A zeroed one is ready. */
typedef struct Synth {
    Voice voices[MAX_VOICES];
    int count;
    Random random;
} Synth;

/* With every voice busy the rest of the sound is left out: cutting another short would click. */
void synth_play(Synth *synth, const Sound *sound, Strike strike);

/* Adds the next block of every voice. */
void synth_render(Synth *synth, Block *block);

/* A block of noise that is about as loud whatever its pitch in Hz and its width. */
void noise_render(Noise *noise, float pitch, float width, float samples[BLOCK_SAMPLES]);

/* Adds samples to a block, between left and right, at a gain that goes from `start` to `end`. */
void pan_into(Block *block, const float samples[BLOCK_SAMPLES], float pan, float start, float end);
