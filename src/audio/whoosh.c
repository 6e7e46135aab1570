#include "audio/whoosh.h"

static const float FULL_SPEED = 24;                    /* m/s */
static const float FLYING_LEVEL = 0.13F;               /* at full speed */
static const float LOW_PITCH = 350, HIGH_PITCH = 1500; /* Hz, at no speed and at full speed */
static const float GROUND_PITCH_SHARE = 0.6F;
static const float WIDTH = 0.35F;
static const float FLUTTER_SHARE = 0.012F; /* its pulse, as a share of its pitch */
static const float FLUTTER_DEPTH = 0.3F;
static const float EASING_SECONDS = 0.05F;
static const float PATIENCE_SECONDS = 0.25F;
static const float INAUDIBLE = 1e-5F;

void whoosh_follow(Whoosh *whoosh, const Frame *frame, float level, float pan) {
    float seconds = ((float)frame->moment.tick - (float)whoosh->tick) * TICK_SECONDS;
    float pace = 0;
    if (disc_in_motion(frame->disc.state) && disc_in_motion(whoosh->disc.state) && seconds > 0) {
        float speed = glms_vec3_distance(frame->disc.position, whoosh->disc.position) / seconds;
        pace = fminf(speed / FULL_SPEED, 1);
    }
    float pitch = glm_lerp(LOW_PITCH, HIGH_PITCH, pace);
    whoosh->wanted.level = FLYING_LEVEL * pace * level;
    whoosh->wanted.pitch = frame->disc.state == DISC_MOVING ? pitch * GROUND_PITCH_SHARE : pitch;
    whoosh->wanted.pan = pan;
    whoosh->disc = frame->disc;
    whoosh->tick = frame->moment.tick;
    whoosh->patience = PATIENCE_SECONDS;
}

void whoosh_stop(Whoosh *whoosh) {
    whoosh->wanted.level = 0;
    whoosh->disc.state = DISC_HELD;
}

void whoosh_render(Whoosh *whoosh, Block *block) {
    whoosh->patience = glm_max(whoosh->patience - BLOCK_SECONDS, 0);
    if (whoosh->patience == 0) whoosh_stop(whoosh);
    if (whoosh->wanted.level == 0 && whoosh->now.level < INAUDIBLE) return;

    const float EASING = BLOCK_SECONDS / EASING_SECONDS;
    struct WhooshVoice *now = &whoosh->now;
    now->level = glm_lerp(now->level, whoosh->wanted.level, EASING);
    now->pitch = glm_lerp(now->pitch, whoosh->wanted.pitch, EASING);
    now->pan = glm_lerp(now->pan, whoosh->wanted.pan, EASING);
    whoosh->flutter = fmodf(whoosh->flutter + now->pitch * FLUTTER_SHARE * BLOCK_SECONDS, 1);

    float samples[BLOCK_SAMPLES];
    float gain = now->level * (1 + FLUTTER_DEPTH * sinf(TAU * whoosh->flutter));
    noise_render(&whoosh->noise, now->pitch, WIDTH, samples);
    pan_into(block, samples, now->pan, whoosh->gain, gain);
    whoosh->gain = gain;
}
