#include "audio/mixer.h"

#include "audio/effect.h"

static const float NEAR_DISTANCE = 12; /* m within which a sound is at its loudest */
static const float CENTER_RADIUS = 2;  /* m within which it is never far to one side */
static const float WIDEST_PAN = 0.85F;
static const float WHOOSH_CARRY = 0.2F;
static const float SOFTEST_LEVEL = 0.3F; /* of an effect at its least strength */

static const float EFFECTS_GAIN = 1.25F, MUSIC_GAIN = 0.5F;
static const float MUSIC_SHARE_IN_SOLO = 0.2F;
static const float GAIN_SPEED = 3; /* per second */

/* How a sound at a position is heard. */
static Strike strike_from(const Listener *listener, vec3s position, float carry) {
    vec3s offset = glms_vec3_sub(position, listener->position);
    float distance = glms_vec3_norm(offset);
    float side = glms_vec3_dot(offset, listener->right) / (distance + CENTER_RADIUS);
    return (Strike){
        .pitch = 1,
        .level = glm_lerp(NEAR_DISTANCE / fmaxf(distance, NEAR_DISTANCE), 1, carry),
        .pan = fminf(fmaxf(side, -1), 1) * WIDEST_PAN,
    };
}

/* From 0 to 1. The ear hears ratios, and a diver has a hundred times a disc's momentum. */
static float force_of(const Effect *effect, float strength) {
    if (effect->hard == 0) return 1;
    float ratio = fmaxf(strength / effect->soft, 1);
    return fminf(logf(ratio) / logf(effect->hard / effect->soft), 1);
}

static void play(Mixer *mixer, const Effect *effect, float strength, Strike strike) {
    float force = force_of(effect, strength);
    float wobble = random_between(&mixer->effects.random, -effect->wobble, effect->wobble);
    strike.pitch *= exp2f(effect->deepening * (0.5F - force) + wobble);
    strike.level *= glm_lerp(SOFTEST_LEVEL, 1, force);
    synth_play(&mixer->effects, &effect->sound, strike);
    mixer->solo = glm_max(mixer->solo, effect->solo);
}

void mixer_tick(Mixer *mixer, const Listener *listener, const Frame *frame, const Events *events) {
    mixer->under_water = listener->under_water;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const Effect *effect = effect_of_event(event);
        play(mixer, effect, event->strength, strike_from(listener, event->position, effect->carry));
    }
    Strike disc = strike_from(listener, frame->disc.position, WHOOSH_CARRY);
    whoosh_follow(&mixer->whoosh, frame, disc.level, disc.pan);
}

void mixer_hush(Mixer *mixer) {
    whoosh_stop(&mixer->whoosh);
    mixer->under_water = false;
}

void mixer_cue(Mixer *mixer, Cue cue) {
    play(mixer, effect_of_cue(cue), 0, (Strike){.pitch = 1, .level = 1});
}

static void mix_in(Block *sum, const Block *block, float *gain, float wanted) {
    float start = *gain;
    *gain = float_approach(start, wanted, GAIN_SPEED * BLOCK_SECONDS);
    block_mix(sum, block, start, *gain);
}

/* Squared, so that equal steps of a slider sound about equal. */
static float gain_of(float master, float volume) {
    return glm_pow2(glm_clamp_zo(master) * glm_clamp_zo(volume));
}

static void render_block(Mixer *mixer, Block *block) {
    Volumes volumes = mixer->volumes;
    Block part = {0};
    *block = part;
    synth_render(&mixer->effects, &part);
    whoosh_render(&mixer->whoosh, &part);
    mix_in(block, &part, &mixer->effects_gain,
           EFFECTS_GAIN * gain_of(volumes.master, volumes.effects));

    mixer->solo = glm_max(mixer->solo - BLOCK_SECONDS, 0);
    float music_gain = mixer->solo > 0 ? MUSIC_GAIN * MUSIC_SHARE_IN_SOLO : MUSIC_GAIN;
    music_render(&mixer->music, &part);
    mix_in(block, &part, &mixer->music_gain, music_gain * gain_of(volumes.master, volumes.music));

    reverb_apply(&mixer->reverb, block);
    muffler_apply(&mixer->muffler, mixer->under_water, block);
    limiter_apply(&mixer->limiter, block);
}

void mixer_render(Mixer *mixer, float *pairs, int count) {
    for (int i = 0; i < count; i++) {
        if (mixer->unsent == 0) {
            render_block(mixer, &mixer->ready);
            mixer->unsent = BLOCK_SAMPLES;
        }
        int sample = BLOCK_SAMPLES - mixer->unsent--;
        *pairs++ = mixer->ready.samples[LEFT][sample];
        *pairs++ = mixer->ready.samples[RIGHT][sample];
    }
}
