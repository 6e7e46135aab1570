/* Where a throw would go, worked out with the step that will fly it. */
#pragma once

#include "sim/world.h"

typedef enum GuidelineMode {
    GUIDELINE_PARABOLA, /* calm air and open ground: wind, obstacles and skips are left to skill */
    GUIDELINE_FLIGHT,   /* the exact path to the first contact */
    GUIDELINE_OFF,
} GuidelineMode;

enum { MAX_FORECAST_POINTS = 256 };

typedef struct Forecast {
    GuidelineMode mode;
    vec3s points[MAX_FORECAST_POINTS]; /* the flight, evenly in time, from the hand to `landing` */
    int point_count;
    Arc arc;       /* the parabola to the same place, round the planet the way that the disc goes */
    vec3s landing; /* the disc's centre at its first contact */
    vec3s normal;  /* of what it meets there */
    float scatter; /* m: how far off a slightly mistimed release would land */
    float carry;   /* m over the ground */
    bool at_chains; /* it ends in the basket's chains */
    bool lost;      /* it never comes down */
} Forecast;

/* A putt's is in the wind, and meets the basket, in every mode.
 *
 * The throw as if it were made in the next tick, after a command's turn. GUIDELINE_OFF is worked
 * out like a parabola, for the camera. */
void forecast_throw(Forecast *forecast, const World *world, const Course *course, int16_t turn,
                    Throw throw, GuidelineMode mode);
