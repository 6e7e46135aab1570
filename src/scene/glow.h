/* Soft, see-through shapes: light, shadow and air. */
#pragma once

#include "scene/draw_list.h"

/* A colour that covers what is behind it by `opacity`, and one that only adds to it. */
static inline Rgba glow_paint(vec3s color, float opacity) {
    return rgba(glms_vec3_scale(color, glm_clamp_zo(opacity)), opacity);
}

static inline Rgba glow_light(vec3s color, float strength) {
    return rgba(glms_vec3_scale(color, strength), 0);
}

#define CLEAR ((Rgba){0})

/* Adds a sheet of quads, and returns its vertices, row by row, to be filled in; or NULL if there is
 * no room. A closed one has its last column joined to its first. */
GlowVertex *glow_sheet(Glows *glows, int rows, int columns, bool closed);

typedef struct GlowRing {
    float radius;
    Rgba color;
} GlowRing;

/* Shades from ring to ring, in the plane of a pose's right and forward axes. */
void glow_rings(Glows *glows, Pose pose, const GlowRing *rings, int count, int sides);

/* A pose whose plane faces the eye, scaled to a radius. */
Pose glow_facing(const View *view, vec3s center, float radius);

/* A round spot that fades from its middle. */
void glow_spot(Glows *glows, Pose pose, Rgba color);

/* A four-pointed twinkle. */
void glow_sparkle(Glows *glows, Pose pose, Rgba color);

typedef struct StreakPoint {
    vec3s position;
    float width; /* m to either side */
    Rgba color;
} StreakPoint;

/* A band along a path that faces the eye and fades to its edges. */
void glow_streak(Glows *glows, const View *view, const StreakPoint *points, int count);
