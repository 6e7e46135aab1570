/* The ground's shader, compiled for each style as it is first needed, with a theme's colours as
 * constants. A software renderer reads each uniform again for every few pixels, and runs both sides
 * of every branch, so nothing else makes it as quick. */
#pragma once

#include "base/error.h"
#include "scene/ground_paint.h"
#include "scene/scene.h"

/* Any ground, seen from under water. */
enum { GROUND_SUBMERGED = GROUND_STYLES };

typedef struct GroundPrograms {
    Quality quality;
    Theme theme;
    unsigned styles[GROUND_SUBMERGED + 1]; /* or 0 */
    unsigned proven; /* a program from when the files were last read without a fault */
    bool spoilt;     /* they have a fault now, which reloading them reports */
} GroundPrograms;

bool ground_programs_create(GroundPrograms *programs, Quality quality, Error *error);
void ground_programs_destroy(const GroundPrograms *programs);

void ground_programs_use(GroundPrograms *programs, Theme theme, int style);
