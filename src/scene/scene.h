/* What is seen, as plain data. It is built from a course, frames and events alone. */
#pragma once

#include "scene/viewpoint.h"
#include "sim/forecast.h"

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH } Quality;

/* As options spell it. */
const char *quality_name(Quality quality);

enum { MAX_GHOSTS = 4 };

/* What one picture shows. */
typedef struct Staging {
    Frame frame;   /* between two ticks */
    float seconds; /* since the last picture, for animation */
    int costume;   /* which player it is, from 0 */

    Frame ghosts[MAX_GHOSTS];
    int ghost_count;

    const Forecast *forecast; /* the guideline, or NULL */
    Throw throw;              /* with a forecast: the disc in the hand, and how it is held */
    float charge;             /* 0 to 1: how far the arm is drawn back */

    bool show_segments; /* of the water, and which are awake */
    bool hide_player;
} Staging;

typedef struct Scene Scene;

/* The scene lives in the arena and refers to the course. Nothing below allocates. */
Scene *scene_create(Arena *arena, const Course *course, Quality quality);

/* Calms everything for a new attempt or after a seek. The last throw's path stays, faintly. */
void scene_restart(Scene *scene);

/* Call once for each tick: ripples, trails and particles follow from these. */
void scene_tick(Scene *scene, const Frame *frame, const Events *events);

/* Call once for each picture, before it is drawn from one or more viewpoints. */
void scene_stage(Scene *scene, const Staging *staging);
