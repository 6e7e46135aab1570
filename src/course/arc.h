/* The parabola of guidelines, launch pads and hints: it rises 4·h·t·(1 - t) over the way from one
 * point to another, bent round the planet. */
#pragma once

#include "course/planet.h"

typedef struct Arc {
    vec3s from, to;
    float height; /* m */
    const Planet *start, *end;
    vec3s axis;  /* on one planet: what it goes round, anticlockwise */
    float angle; /* and how far, in radians; it may be many turns */
} Arc;

/* The shorter way round. For another way, set `axis` and `angle` afterwards: they need only be
 * about right, since the arc ends at `to` whatever they are. */
Arc arc_make(const Planet *start, vec3s from, const Planet *end, vec3s to, float height);

/* t runs from 0 to 1. */
vec3s arc_point(const Arc *arc, float t);

/* The length of the way under the arc, in metres. */
float arc_span(const Arc *arc);
