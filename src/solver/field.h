/* The cost of the best way from every spot of a chart to the nearest of some ends. */
#pragma once

#include "solver/chart.h"
#include "solver/queue.h"

typedef struct Field {
    const Chart *chart;
    const bool *landable; /* for the disc: the spots where it can be fetched. NULL for the player */
    float *costs;         /* infinite where there is no way */
    const Link **onward;  /* NULL at an end, and where there is no way */
    Queue queue;
} Field;

/* Begin, add the ends, then spread. */
Field field_begin(Arena *arena, const Chart *chart, const bool *landable);
void field_add_end(Field *field, int spot, float cost);
void field_spread(Field *field);

/* The best way on from a position between spots. */
typedef struct Lead {
    float cost;
    int spot;   /* the first to make for */
    bool plain; /* as far as that */
} Lead;

/* `spot` is where the position was located. */
Lead field_lead(const Field *field, int spot, vec3s position);
