/* The ground's shader, compiled for each kind of triangle. A software renderer runs both sides of
 * every branch, so nothing else makes it as quick. Every theme has the same programs. */
#pragma once

#include "base/error.h"
#include "scene/ground_paint.h"
#include "scene/scene.h"

enum { GROUND_PROGRAMS = 6 };

typedef struct GroundPrograms {
    unsigned programs[GROUND_PROGRAMS];
} GroundPrograms;

/* Even after a failure they are to be destroyed. */
bool ground_programs_create(GroundPrograms *programs, Quality quality, Error *error);
void ground_programs_destroy(const GroundPrograms *programs);

void ground_programs_set_theme(const GroundPrograms *programs, Theme theme);

/* `submerged` says that the eye is. */
void ground_programs_use(const GroundPrograms *programs, GroundStyle style, bool submerged);
