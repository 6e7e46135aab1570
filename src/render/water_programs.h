/* The water's shader, in its variants. A software renderer runs every branch of a shader, and reads
 * each uniform again for every few pixels. So on low, each look that comes into view gets a program
 * of its own in which all of this is constant. */
#pragma once

#include "base/error.h"
#include "scene/scene.h"

/* How some triangles are to look. */
typedef struct WaterLook {
    Theme theme;
    bool hazard, wall, flowing, rippled;
    bool submerged; /* the eye is */
    bool marked;    /* as awake, in the overlay */
} WaterLook;

enum { WATER_LOOKS = THEME_COUNT << 6 };

typedef struct WaterPrograms {
    unsigned general; /* draws any look */
    unsigned special[WATER_LOOKS];
    bool specialises;
} WaterPrograms;

bool water_programs_create(WaterPrograms *programs, Quality quality, Error *error);
void water_programs_destroy(const WaterPrograms *programs);

/* Puts a program for a look to use, and returns it. */
unsigned water_programs_use(WaterPrograms *programs, WaterLook look);
