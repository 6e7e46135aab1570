/* The water's shader, in its variants. A software renderer runs every branch of a shader, and reads
 * each uniform again for every few pixels. So on low, each look that a scene needs gets a program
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

/* Compiles a look's own program, if it is to have one, so that no picture waits for that. */
void water_programs_prepare(WaterPrograms *programs, WaterLook look);

/* Puts the best program for a look in use, and returns it. */
unsigned water_programs_use(const WaterPrograms *programs, WaterLook look);
