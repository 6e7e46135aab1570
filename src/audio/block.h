/* Sound is made a short block at a time. Whatever changes slowly is worked out once a block, and
 * loudness is ramped across it so that no change is heard as a click. */
#pragma once

#include "base/common.h"

enum { SAMPLE_RATE = 48000, BLOCK_SAMPLES = 64 };
enum { LEFT, RIGHT, CHANNELS };
#define BLOCK_SECONDS ((float)BLOCK_SAMPLES / SAMPLE_RATE)

typedef struct Block {
    float samples[CHANNELS][BLOCK_SAMPLES]; /* -1 to 1 */
} Block;

/* The value at a sample of a ramp that reaches `end` as the next block starts. */
static inline float block_ramp(float start, float end, int sample) {
    return start + (end - start) * (1.0F / BLOCK_SAMPLES) * (float)sample;
}

/* Adds one channel's samples to another's, at a gain that goes from `start` to `end`. */
static inline void block_add(float *restrict sum, const float *restrict samples, float start,
                             float end) {
    for (int i = 0; i < BLOCK_SAMPLES; i++) sum[i] += samples[i] * block_ramp(start, end, i);
}

/* The same for both channels. */
static inline void block_mix(Block *sum, const Block *block, float start, float end) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        block_add(sum->samples[channel], block->samples[channel], start, end);
    }
}
