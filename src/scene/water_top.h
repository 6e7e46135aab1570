/* A volume's top starts as a few large triangles on its lattice, whose edges are halved while the
 * picture would show the difference. Whether an edge is halved depends on that edge alone, so the
 * triangles on its two sides agree and there are no cracks. */
#pragma once

#include "scene/water_faces.h"

/* Adds what a view sees of the top, and with it the faces that hang from it. */
void volume_add_top(const Volume *volume, const View *view);
