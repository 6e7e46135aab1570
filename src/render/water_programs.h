/* The water's shader, in its variants. A software renderer runs every branch of a shader. So on
 * low, the usual looks each have a program that leaves out what they lack. */
#pragma once

#include "base/error.h"
#include "scene/scene.h"

/* How some triangles are to look. */
typedef struct WaterLook {
    Theme theme;
    bool hazard, wall, flowing, rippled;
    bool foamy;     /* near enough to a shore */
    float floor;    /* 0 to 1: how far it makes up for a floor that is left out */
    bool submerged; /* the eye is */
    bool marked;    /* as awake, in the overlay */
} WaterLook;

enum { WATER_PROGRAMS = 6 };

typedef struct WaterPrograms {
    unsigned programs[WATER_PROGRAMS]; /* 0 for one that this quality does without */
    Quality quality;
} WaterPrograms;

/* After a failure there is nothing to destroy. */
bool water_programs_create(WaterPrograms *programs, Quality quality, Error *error);
void water_programs_destroy(const WaterPrograms *programs);

/* The number of the quickest program that can show a look. */
int water_programs_choose(const WaterPrograms *programs, WaterLook look);

/* Whether it is ever chosen for a hazard, or for clean water. */
bool water_programs_may_draw(int number, bool hazard);

/* Puts one in use, with the blending and the writing of depths that go with it, and returns it. */
unsigned water_programs_use(const WaterPrograms *programs, int number, WaterLook look);
