/* The ground's shader, compiled for each style that a scene has, with its theme's colours as
 * constants. A software renderer reads each uniform again for every few pixels, and runs both sides
 * of every branch, so nothing else makes it as quick. */
#pragma once

#include "base/error.h"
#include "scene/ground_mesh.h"
#include "scene/scene.h"

/* Any ground, seen from under water. */
enum { GROUND_SUBMERGED = GROUND_STYLES };

typedef struct GroundPrograms {
    Quality quality;
    Theme theme;
    unsigned styles[GROUND_SUBMERGED + 1]; /* GROUND_MIXED stands in for any that is 0 */
} GroundPrograms;

bool ground_programs_create(GroundPrograms *programs, Quality quality, Error *error);
void ground_programs_destroy(const GroundPrograms *programs);

/* If the files have been spoilt since they were last read, which a reload reports, the programs
 * stay as they were. */
void ground_programs_prepare(GroundPrograms *programs, const GroundMesh *mesh);

void ground_programs_use(const GroundPrograms *programs, int style);
