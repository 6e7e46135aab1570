/* The water's shader, in its variants. A software renderer runs every branch of a shader. So on
 * low, the usual looks each have a program that leaves out what they lack. */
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

enum { WATER_PROGRAMS = 5 };

typedef struct WaterPrograms {
    unsigned programs[WATER_PROGRAMS]; /* 0 for one that this quality does without */
} WaterPrograms;

/* After a failure there is nothing to destroy. */
bool water_programs_create(WaterPrograms *programs, Quality quality, Error *error);
void water_programs_destroy(const WaterPrograms *programs);

/* Puts the best program for a look in use, and returns it. */
unsigned water_programs_use(const WaterPrograms *programs, WaterLook look);
