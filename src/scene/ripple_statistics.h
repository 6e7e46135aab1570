/* Figures on the ripples, for traces and tests. */
#pragma once

#include "scene/ripples.h"

typedef struct RippleStatistics {
    int awake;     /* segments */
    float peak;    /* m: the furthest that any column is from the calm level */
    uint32_t hash; /* of every awake column's height */
} RippleStatistics;

RippleStatistics ripples_statistics(const Ripples *ripples);

/* How many segments the surfaces are cut into, awake or asleep. It never changes, and takes a
 * search: ask once. */
int ripples_count_segments(const Ripples *ripples);
