/* Seeded random numbers, the same on every machine. Take one draw per statement: C leaves the order
 * of a call's arguments open. */
#pragma once

#include "base/vector.h"

typedef struct Random {
    uint64_t state; /* any value is a good seed */
} Random;

uint32_t random_bits(Random *random);

/* From 0 to count - 1. */
int random_below(Random *random, int count);

float random_between(Random *random, float least, float most);

/* A unit vector, every direction as likely as another. */
vec3s random_direction(Random *random);

/* Smooth noise from -1 to 1, with features about one unit across. */
float random_noise(vec3s point, uint32_t seed);
