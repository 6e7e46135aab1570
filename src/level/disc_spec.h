/* A disc as assets/discs.yaml or a level defines it. Angles are degrees. */
#pragma once

#include "base/arena.h"
#include "base/vector.h"
#include "level/diagnostics.h"

typedef enum DiscModel { DISC_BY_NUMBERS, DISC_BY_COEFFICIENTS, DISC_BY_TABLE } DiscModel;

typedef struct FlightNumbers {
    float speed, glide, turn, fade;
} FlightNumbers;

/* The classic frisbee model. Slopes are per radian of attack. */
typedef struct DiscCoefficients {
    float lift, lift_slope;
    float drag, drag_curve, least_drag_angle;
    float moment, moment_slope;
    float roll;
} DiscCoefficients;

typedef struct DiscTableRow {
    float alpha, lift, drag, moment;
} DiscTableRow;

typedef struct DiscSpec {
    const char *name;  /* as scripts and bags say it */
    const char *title; /* as the screen shows it */
    const char *use;   /* a line on what it is good for, or NULL */
    vec3s color;       /* sRGB, 0 to 1 */

    DiscModel model;
    FlightNumbers numbers;
    DiscCoefficients coefficients;
    const DiscTableRow *table; /* by rising alpha */
    int table_count;

    float mass;     /* kg */
    float diameter; /* m; 0 for the model's own */
    float inertia;  /* kg·m² about the spin axis; 0 for the model's own */
    float magnus;

    float top_speed;    /* m/s at full power */
    float pitch, hyzer; /* of its default throw */
} DiscSpec;

typedef struct DiscCatalogue {
    DiscSpec *discs;
    int count;
} DiscCatalogue;

/* Parses a file like assets/discs.yaml, which is the diagnostics' text. */
bool disc_catalogue_parse(Arena *arena, DiscCatalogue *catalogue, Diagnostics *diagnostics);

/* The disc with a name, in any letter case, or NONE. */
int disc_catalogue_find(const DiscCatalogue *catalogue, const char *name);
