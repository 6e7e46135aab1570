/* A disc ready to fly: however it was defined, one table of coefficients over the sine of the angle
 * of attack, and the constants that turn those into accelerations. */
#pragma once

#include "level/disc_spec.h"

enum { DISC_TABLE_INTERVALS = 1024 };

typedef enum Coefficient {
    COEFFICIENT_LIFT,
    COEFFICIENT_DRAG,
    COEFFICIENT_MOMENT,
    COEFFICIENT_COUNT
} Coefficient;

typedef struct Disc {
    const DiscSpec *spec;
    float mass;     /* kg */
    float diameter; /* m */
    float inertia;  /* kg·m² about the spin axis */

    /* The factor of each term of the flight. Zero switches the term off. */
    struct {
        float lift, drag; /* ρA / 2m */
        float torque;     /* ρAD / 2I */
        float magnus;     /* ρAD·k / 4m */
        float spin_decay; /* ρAD·CNr / 2I */
        float roll;       /* ρAD²·CRr / 4I */
    } scale;

    /* From a sine of -1 to one of 1. */
    float table[COEFFICIENT_COUNT][DISC_TABLE_INTERVALS + 1];
} Disc;

/* The disc refers to its spec. */
void disc_build(Disc *disc, const DiscSpec *spec);
