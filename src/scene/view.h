/* A viewpoint worked out for one picture: what it can see, and the light that it sees it in.
 *
 * Holes go right round a planet, so none has a night side. Each has a sun of its own, which stands
 * high over whichever side the player is on, or is looking at. */
#pragma once

#include "course/course.h"
#include "scene/viewpoint.h"

typedef struct View {
    const Course *course;
    Viewpoint viewpoint;
    vec3s right;
    float aspect;
    float coarseness; /* 1, or more for a picture so small that it needs less detail */
    float pixel;      /* m that a pixel covers, one metre from the eye */
    vec3s sides[4];   /* inward normals of the planes that bound the picture */

    int planet;     /* the one that the eye is at */
    float altitude; /* of the eye over that */
    int water;      /* the volume that the eye is in, or NONE */
    bool in_hazard; /* which that volume is */

    float near, sky_distance; /* m: nothing is nearer, and every planet is well within this */

    vec3s focus;             /* what the light is arranged for */
    vec3s suns[MAX_PLANETS]; /* unit, towards each planet's light */
    vec3s sun;               /* unit, towards the sun as the sky shows it */
} View;

/* The unit vector towards a planet's light, while the player is at a position. */
vec3s sunlight_at(const Course *course, int planet, vec3s position);

/* For a picture of this size in pixels, with the player at a position. */
View view_make(const Course *course, const Moment *moment, const Viewpoint *viewpoint, int width,
               int height, vec3s player);

/* Whether any of a ball is in the picture, whatever stands before it. */
bool view_frames(const View *view, vec3s center, float radius);

/* Whether it is, and not behind the planet that it is on. */
bool view_sees(const View *view, int planet, vec3s center, float radius);

/* Whether a ball is hidden by the hills of the planet that the eye is at. It is slower to ask. */
bool view_hills_hide(const View *view, vec3s center, float radius);

/* How many pixels a length at a position covers. */
static inline float view_pixels(const View *view, vec3s position, float length) {
    return length / (view->pixel * glms_vec3_distance(position, view->viewpoint.eye) + 1e-6F);
}

/* What to multiply a length by for it to cover at least so many pixels of a picture 720 high. */
static inline float view_enlargement(const View *view, vec3s position, float length, float pixels) {
    float distance = glms_vec3_distance(position, view->viewpoint.eye);
    return glm_max(1, pixels / 720 * view->viewpoint.field * distance / length);
}
