#include "audio/synth.h"

static const float SHORTEST_ATTACK = 0.002F; /* s; any shorter is a click */
static const float LOG_OF_60_DB = 6.9F;
static const float VIBRATO_RATE = 5.2F;   /* Hz */
static const float VIBRATO_ONSET = 0.35F; /* s for it to grow to its full depth */
static const float LAST_ECHO_LEVEL = 0.15F;
static const float HIGHEST_PITCH = 14000; /* Hz */
static const float NOISE_LEVEL = 0.6F;
static const float PHASE_TURN = 0x1p32F;

static void start_voice(Synth *synth, Tone tone, float pan) {
    if (synth->count == MAX_VOICES) return;
    tone.attack = glm_max(tone.attack, SHORTEST_ATTACK);
    synth->voices[synth->count++] = (Voice){
        .tone = tone, .age = -tone.delay, .pan = pan, .noise.seed = random_bits(&synth->random)};
}

static void start_echoes(Synth *synth, Tone tone, float pan) {
    Tone echo = tone;
    for (int i = 1; i <= tone.echoes; i++) {
        echo.delay += tone.spacing * random_between(&synth->random, 0.5F, 1.5F);
        echo.pitch = tone.pitch * exp2f(random_between(&synth->random, -tone.spread, tone.spread));
        echo.level = tone.level * powf(LAST_ECHO_LEVEL, (float)i / (float)tone.echoes);
        start_voice(synth, echo, pan);
    }
}

void synth_play(Synth *synth, const Sound *sound, Strike strike) {
    assert(strike.pitch > 0 && strike.level >= 0 && fabsf(strike.pan) <= 1);
    for (int i = 0; i < MAX_TONES && sound->tones[i].level > 0; i++) {
        Tone tone = sound->tones[i];
        assert(tone.pitch > 0 && tone.decay > 0);
        tone.pitch *= strike.pitch;
        tone.level *= strike.level;
        if (tone.hold > 0) tone.hold += strike.hold;
        start_voice(synth, tone, strike.pan);
        start_echoes(synth, tone, strike.pan);
    }
}

/* The share that is left of something that mostly goes in `time`; all of it if that is 0. */
static float share_left(float age, float time) {
    return time > 0 ? expf(-2 * age / time) : 1;
}

static float tone_length(const Tone *tone) {
    return tone->attack + tone->hold + tone->decay;
}

static float gain_at(const Tone *tone, float age) {
    if (age >= tone_length(tone)) return 0;
    if (age < tone->attack) return tone->level * glm_smooth(age / tone->attack);
    float falling = glm_max(age - tone->attack - tone->hold, 0);
    return tone->level * expf(-LOG_OF_60_DB * falling / tone->decay);
}

static float pitch_at(const Tone *tone, float age) {
    float octaves = tone->bend * (1 - share_left(age, tone->bend_time));
    if (tone->vibrato > 0) {
        octaves += tone->vibrato * glm_min(age / VIBRATO_ONSET, 1) * sinf(TAU * VIBRATO_RATE * age);
    }
    return glm_min(tone->pitch * exp2f(octaves), HIGHEST_PITCH);
}

/* A polynomial, since a loop of these vectorises. Its error is 100 dB down. */
static inline float sine_of(uint32_t phase) {
    float x = (float)(int32_t)phase * (2 / PHASE_TURN), square = x * x;
    float rest = 3.141528F + square * (-2.024773F + square * (0.517491F - square * 0.063691F));
    return x * (1 - square) * rest;
}

static uint32_t phase_step(float pitch) {
    return (uint32_t)(int64_t)(pitch * (PHASE_TURN / SAMPLE_RATE));
}

static void render_sine(Voice *voice, float pitch, float samples[restrict BLOCK_SAMPLES]) {
    enum { HEADROOM_BITS = 4 }; /* lets the modulation reach several turns within an int32_t */
    const Tone *tone = &voice->tone;
    float depth = tone->edge / TAU * (PHASE_TURN / (1 << HEADROOM_BITS));
    float start = depth * share_left(voice->age, tone->edge_time);
    float end = depth * share_left(voice->age + BLOCK_SECONDS, tone->edge_time);
    uint32_t phase = voice->phase, step = phase_step(pitch);
    uint32_t modulator = voice->modulator_phase, modulator_step = phase_step(pitch * tone->ratio);
    for (int i = 0; i < BLOCK_SAMPLES; i++, phase += step, modulator += modulator_step) {
        int32_t shift = (int32_t)(sine_of(modulator) * block_ramp(start, end, i));
        samples[i] = sine_of(phase + ((uint32_t)shift << HEADROOM_BITS));
    }
    voice->phase += step * BLOCK_SAMPLES;
    voice->modulator_phase += modulator_step * BLOCK_SAMPLES;
}

/* A state-variable filter integrated by trapezoids, which stays stable however its pitch moves. */
void noise_render(Noise *noise, float pitch, float width, float samples[BLOCK_SAMPLES]) {
    float slope = tanf(PI * pitch / SAMPLE_RATE);
    float scale = 1 / (1 + slope * (slope + width));
    float gain = NOISE_LEVEL * sqrtf(width / slope) / (float)INT32_MAX;
    Noise state = *noise;
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        state.seed = state.seed * 1664525 + 1013904223; /* a linear congruential generator */
        float white = (float)(int32_t)state.seed * gain;
        float band = scale * (state.band + slope * (white - state.low));
        state.band = 2 * band - state.band;
        state.low += 2 * slope * band;
        samples[i] = band;
    }
    *noise = state;
}

void pan_into(Block *block, const float samples[BLOCK_SAMPLES], float pan, float start, float end) {
    float left = sqrtf((1 - pan) / 2), right = sqrtf((1 + pan) / 2);
    block_add(block->samples[LEFT], samples, start * left, end * left);
    block_add(block->samples[RIGHT], samples, start * right, end * right);
}

static void render_voice(Voice *voice, Block *block) {
    float samples[BLOCK_SAMPLES];
    float pitch = pitch_at(&voice->tone, voice->age);
    if (voice->tone.width > 0) {
        noise_render(&voice->noise, pitch, voice->tone.width, samples);
    } else {
        render_sine(voice, pitch, samples);
    }
    float gain = gain_at(&voice->tone, voice->age + BLOCK_SECONDS);
    pan_into(block, samples, voice->pan, voice->gain, gain);
    voice->gain = gain;
}

void synth_render(Synth *synth, Block *block) {
    for (int i = synth->count - 1; i >= 0; i--) {
        Voice *voice = &synth->voices[i];
        if (voice->age >= 0) render_voice(voice, block);
        voice->age += BLOCK_SECONDS;
        if (voice->age >= tone_length(&voice->tone)) *voice = synth->voices[--synth->count];
    }
}
