/* What comes of a shot, and how many strokes that seems to leave. */
#pragma once

#include "solver/quest.h"
#include "solver/shot.h"

/* How near a disc passed, in metres, with something added for arriving too fast to be caught. */
float miss_at_speed(float distance, vec3s velocity);

/* What time is worth: so little that it only decides between lies that are about as good. */
#define STROKES_PER_TICK (0.004F * TICK_SECONDS)

typedef enum Result { RESULT_LIE, RESULT_HOLED, RESULT_WASTED } Result;

typedef struct Trial {
    Shot shot;
    Result result;
    float strokes; /* that seem to be left after it */
    float miss;    /* m, of the judge's target */
    Errand lie;
    uint32_t switches; /* that are on once it has stopped */
    int clock;         /* then */
} Trial;

/* Judges shots from one stance. Each thread needs its own. */
typedef struct Judge {
    const Quest *quest;
    const World *stance;
    vec3s target;  /* for misses */
    float strokes; /* that seem to be left now */
    uint32_t switches;
    const Field *guide, *trodden_guide; /* for those switches, and with all in reach trodden on */
} Judge;

Judge judge_make(const Quest *quest, const World *stance, vec3s target);

/* Judges a lie that the disc has stopped at, or is guessed to. */
void judge_lie(Judge *judge, Trial *trial);

/* Plays a shot out and judges it. */
Trial judge_shot(Judge *judge, Shot shot);
