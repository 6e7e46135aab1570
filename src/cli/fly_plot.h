/* A flight as an SVG picture, from above and from the side. */
#pragma once

#include "base/error.h"
#include "base/vector.h"

typedef struct PlotPoint {
    float seconds;
    vec3s place; /* m: forward, left and up, with a planet's ground unrolled */
} PlotPoint;

bool fly_plot_write(const char *path, const char *title, const PlotPoint *points, int count,
                    Error *error);
