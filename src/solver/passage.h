/* A guess at how the player and the disc get from one spot to another nearby. It leans to hope:
 * only the simulation decides what can be done. */
#pragma once

#include "solver/spot.h"

/* The cost of a way that the player probably cannot take. It is finite, so that a field still
 * points somewhere when the guess is wrong. */
#define BARRED 1e4F

typedef struct Passage {
    float walk;  /* as long as running this many metres takes */
    float carry; /* as hard as throwing this many metres is */
    bool plain;  /* the stick alone does it */
} Passage;

/* The ways from `a` to `b` and back. False if there is no use in linking them. */
bool passages_between(const Course *course, const Moment *moment, const Spot *a, const Spot *b,
                      Passage ways[2]);

/* How high the feet can get from a spot, and how far away they can land at some height over it. */
float jump_height(const Course *course, const Spot *spot);
float jump_reach(const Course *course, const Spot *spot, float rise);

/* The distance between two spots, apart from their difference in height. */
float spots_across(const Spot *a, const Spot *b);

/* Spots nearer than this are neighbours, whether or not they are at a brink. */
static inline float spots_near(float spacing, float other_spacing) {
    return 1.15F * (spacing + other_spacing);
}
