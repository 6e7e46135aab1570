/* What lies under a point of the picture. */
#pragma once

#include "editor/arrange.h"
#include "editor/overlay.h"

/* The object to select there, or NONE. */
int pick_object(const Overlay *overlay, vec2s point);

/* The next object after one, round and round, that has its pin there too; or that one again. */
int pick_next_pin(const Overlay *overlay, vec2s point, int object);

/* A place to stand, on any planet. */
typedef struct Footing {
    Spot spot;
    vec3s position;
} Footing;

/* The ground there or, if `on_platforms`, a platform before it. What is placed by way of the object
 * `carried` does not count, since it would move along. False for the sky. */
bool pick_footing(const Overlay *overlay, vec2s point, bool on_platforms, int carried,
                  Footing *footing);

/* The direction from a planet's centre to where the line of sight comes down to an altitude, or
 * passes nearest to it. */
vec3s pick_at_altitude(const Overlay *overlay, vec2s point, int planet, float altitude);
