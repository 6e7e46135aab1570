#include "audio/treatment.h"

#include "base/vector.h"

/* In samples: primes, so that their echoes seldom coincide. */
static const int REVERB_DELAYS[REVERB_LINES] = {1109, 1427, 1741, 2083, 2459, 2897, 3343, 3907};
static const float REVERB_FEEDBACK = 0.78F; /* about 1.4 s to die away */
static const float REVERB_LEVEL = 0.13F;

static const float MUFFLE_PITCH = 520;     /* Hz */
static const float MUFFLE_SECONDS = 0.08F; /* to take hold */
static const float RECOVERY_SECONDS = 0.6F;

/* Keeps a dying echo from reaching subnormal numbers, on which processors are very slow. */
static const float FLOOR = 1e-15F;

/* Averaging neighbours dulls each echo more than the last, as air does. */
static void read_line(const float *line, int position, float samples[restrict BLOCK_SAMPLES]) {
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        const float *pair = &line[(position + i) & (LONGEST_REVERB_LINE - 1)];
        samples[i] = (pair[0] + pair[1]) / 2;
    }
}

/* Turns two lines by 45°, which keeps their energy. */
static void cross_lines(float *restrict a, float *restrict b) {
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        float sum = a[i] + b[i], difference = a[i] - b[i];
        a[i] = sum * (float)M_SQRT1_2;
        b[i] = difference * (float)M_SQRT1_2;
    }
}

/* A network of delay lines, each feeding all the others through a Hadamard matrix. */
void reverb_apply(Reverb *reverb, Block *block) {
    const Block dry = *block;
    float echoes[REVERB_LINES][BLOCK_SAMPLES];
    for (int n = 0; n < REVERB_LINES; n++) {
        read_line(reverb->lines[n], reverb->position - REVERB_DELAYS[n], echoes[n]);
        block_add(block->samples[n / 2 % CHANNELS], echoes[n], REVERB_LEVEL, REVERB_LEVEL);
    }
    for (int span = 1; span < REVERB_LINES; span *= 2) {
        for (int n = 0; n < REVERB_LINES; n++) {
            if (!(n & span)) cross_lines(echoes[n], echoes[n + span]);
        }
    }
    for (int n = 0; n < REVERB_LINES; n++) {
        float *line = reverb->lines[n], *newest = line + reverb->position;
        for (int i = 0; i < BLOCK_SAMPLES; i++) {
            newest[i] = dry.samples[n % CHANNELS][i] + echoes[n][i] * REVERB_FEEDBACK + FLOOR;
        }
        line[LONGEST_REVERB_LINE] = line[0];
    }
    reverb->position = (reverb->position + BLOCK_SAMPLES) % LONGEST_REVERB_LINE;
}

void muffler_apply(Muffler *muffler, bool under_water, Block *block) {
    const float SHARE = TAU * MUFFLE_PITCH / SAMPLE_RATE;
    float start = muffler->depth;
    muffler->depth = float_approach(start, under_water ? 1 : 0, BLOCK_SECONDS / MUFFLE_SECONDS);
    if (start == 0 && muffler->depth == 0) return;
    for (int channel = 0; channel < CHANNELS; channel++) {
        float *stages = muffler->stages[channel], *samples = block->samples[channel];
        for (int i = 0; i < BLOCK_SAMPLES; i++) {
            stages[0] += (samples[i] + FLOOR - stages[0]) * SHARE;
            stages[1] += (stages[0] - stages[1]) * SHARE;
            samples[i] += (stages[1] - samples[i]) * block_ramp(start, muffler->depth, i);
        }
    }
}

static float peak_of(const Block *block) {
    float peak = 0;
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        peak =
            glm_max(peak, glm_max(fabsf(block->samples[LEFT][i]), fabsf(block->samples[RIGHT][i])));
    }
    return peak;
}

/* The gain is low enough for a block at both of its ends, and so all the way along the ramp. */
void limiter_apply(Limiter *limiter, Block *block) {
    Block next = *block;
    float peak = glm_max(peak_of(&limiter->held), peak_of(&next));
    float gain = glm_min(1 - limiter->cut + BLOCK_SECONDS / RECOVERY_SECONDS,
                         LIMITER_CEILING / glm_max(peak, LIMITER_CEILING));
    *block = (Block){0};
    block_mix(block, &limiter->held, 1 - limiter->cut, gain);
    *limiter = (Limiter){next, 1 - gain};
}
