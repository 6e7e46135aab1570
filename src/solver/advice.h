/* What is worth trying next on the way to an errand, judging by a field. */
#pragma once

#include "solver/field.h"
#include "solver/maneuver.h"

enum { MAX_ADVICE = 48 };

typedef struct Advice {
    Maneuver maneuvers[MAX_ADVICE];
    int count;
} Advice;

/* The player's ways to an errand. */
Field advice_field(Arena *arena, const Chart *chart, const Errand *errand);

/* How far there seems to be to go, in metres of running. */
float advice_distance(const Field *field, const Errand *errand, const World *world);

/* The few maneuvers that follow the field. */
Advice advice_follow(const Field *field, const Errand *errand, const World *world);

/* Maneuvers in every direction, for when the field is wrong. */
Advice advice_explore(const World *world, const Course *course);
