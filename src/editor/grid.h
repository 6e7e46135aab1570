/* A planet's lines of latitude and longitude. */
#pragma once

#include "editor/overlay.h"

/* With its degrees written on it, and finer from nearer. */
void grid_draw(const Overlay *overlay, int planet);
