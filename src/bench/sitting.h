/* Timing frames on low quality, at 1280×720. No window shows them: scripts/race times that too. */
#pragma once

#include "editor/editor.h"
#include "game/game.h"
#include "sim/offer.h"

enum { MOST_SAMPLES = 24 };

typedef struct Samples {
    double items[MOST_SAMPLES];
    int count;
} Samples;

/* 0 if there are none. It leaves them sorted. */
double samples_median(Samples *samples);

typedef struct Sitting {
    Arena arena; /* holds the sitting itself */
    Game game;   /* only its app is open */
    World world;
    Offer offer;
    Forecast forecast;
    Editor *editor;

    /* Of the shipped hole that is shown. */
    const char *level;
    Samples playing, splashing, under_water; /* ms, of frames of its run */
} Sitting;

Sitting *sitting_open(Error *error);
void sitting_close(Sitting *sitting);

/* Each draws a frame with the HUD: of the game's picture, after settling its camera in a mode, and
 * of a new attempt. */
void sitting_draw(Sitting *sitting, CameraMode mode);
void sitting_retry(Sitting *sitting);

/* Milliseconds: the best of several, so that a busy machine changes it little. */
double sitting_time(Sitting *sitting, void (*draw)(Sitting *));

typedef struct FrameKind {
    const char *name;
    double (*time)(Sitting *); /* ms, or 0 if the hole has no such frame */
} FrameKind;

/* Plays each shipped run, and prints how some kinds of frame compare with the run's median. */
bool sitting_compare(Sitting *sitting, const FrameKind *kinds, int count, Error *error);
