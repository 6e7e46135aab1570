/* The sound of each event and of each cue. */
#pragma once

#include "audio/audio.h"
#include "audio/synth.h"

typedef struct Effect {
    Sound sound;
    float soft, hard; /* the strengths at which it is softest and loudest; 0 if it has none */
    float deepening;  /* octaves lower at its loudest than at its softest; negative for higher */
    float wobble;     /* octaves that it differs by from one time to the next */
    float carry;      /* the share of its loudness that no distance takes away */
    float solo;       /* s for which the music gives way to it */
} Effect;

/* Steps, landings and bounces sound by their surface. */
const Effect *effect_of_event(const Event *event);
const Effect *effect_of_cue(Cue cue);
