/* The high quality's picture: drawn with several samples a pixel, copied for the water to refract,
 * and given its bloom on the way to the window. */
#pragma once

#include "render/renderer.h"
#include "render/target.h"

typedef struct Darkroom {
    Target picture, resolved;
    Target blurs[2];
} Darkroom;

/* Draws into the picture next, for a window of this size. False if that is more than the driver can
 * hold. */
bool darkroom_begin(Darkroom *darkroom, int width, int height);

/* Binds a copy of what has been drawn at UNIT_BEHIND and UNIT_BEHIND_DEPTHS. */
void darkroom_keep_behind(const Darkroom *darkroom);

/* Puts an area of the picture in the window, with y counted from the bottom. */
void darkroom_develop(const Darkroom *darkroom, unsigned program, Viewport area);

void darkroom_destroy(Darkroom *darkroom);
