/* Turns what happens into samples. It knows no device and no threads, so tests can listen to it. */
#pragma once

#include "audio/audio.h"
#include "audio/music.h"
#include "audio/treatment.h"
#include "audio/whoosh.h"

/* A zeroed one is ready, with its volumes at 0. */
typedef struct Mixer {
    Volumes volumes; /* set these freely */
    Music music;
    Synth effects;
    Whoosh whoosh;
    bool under_water;
    float solo;                     /* s for which the music still gives way */
    float effects_gain, music_gain; /* these follow the volumes smoothly */
    Reverb reverb;
    Muffler muffler;
    Limiter limiter;
    Block ready;
    int unsent; /* samples at the end of `ready` */
} Mixer;

/* As their namesakes in audio.h. */
void mixer_tick(Mixer *mixer, const Listener *listener, const Frame *frame, const Events *events);
void mixer_hush(Mixer *mixer);
void mixer_cue(Mixer *mixer, Cue cue);

/* Writes the next `count` pairs of samples, left then right. */
void mixer_render(Mixer *mixer, float *pairs, int count);
