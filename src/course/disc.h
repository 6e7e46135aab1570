/* A disc ready to fly: however it was defined, one table of coefficients over the sine of the angle
 * of attack. */
#pragma once

#include "level/disc_spec.h"

enum { DISC_TABLE_INTERVALS = 1024 };

typedef struct Disc {
    const DiscSpec *spec;
    float mass;     /* kg */
    float diameter; /* m */
    float inertia;  /* kg·m² about the spin axis */
    float lift[DISC_TABLE_INTERVALS + 1];
    float drag[DISC_TABLE_INTERVALS + 1];
    float moment[DISC_TABLE_INTERVALS + 1];
} Disc;

/* The disc refers to its spec. */
void disc_build(Disc *disc, const DiscSpec *spec);
