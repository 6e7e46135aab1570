/* Lines and names drawn over a picture of a course, in its perspective: the grid of latitude and
 * longitude, and whatever else lies on a planet. What a planet hides is left out. */
#pragma once

#include "render/canvas.h"
#include "scene/view.h"

typedef struct Overlay {
    Canvas *canvas;
    const Course *course;
    View view;
    vec2s size; /* of the picture, in the canvas's units */
} Overlay;

Overlay overlay_make(Canvas *canvas, const Course *course, const Viewpoint *viewpoint, float width,
                     float height);

/* Where a position shows. False if it is behind the eye. */
bool overlay_project(const Overlay *overlay, vec3s position, vec2s *point);

/* The same, but also false if it is outside the picture or behind a planet. */
bool overlay_shows(const Overlay *overlay, vec3s position, vec2s *point);

/* The unit vector from the eye through a point of the picture. */
vec3s overlay_ray(const Overlay *overlay, vec2s point);

/* Draws a line through positions, given one at a time. Start one as `{overlay, width, ink}`. */
typedef struct OverlayPen {
    const Overlay *overlay;
    float width;
    Ink ink;
    vec2s points[MAX_CANVAS_POINTS];
    int count;
    vec2s way; /* unit: the way in which the last stretch set out */
} OverlayPen;

void pen_to(OverlayPen *pen, vec3s position);

/* Ends the line. The pen can then start another. */
void pen_lift(OverlayPen *pen);

/* The ground along a direction from a planet's centre. */
vec3s overlay_ground(const Planet *planet, vec3s direction);

/* With its degrees written on it, and finer from nearer. */
void overlay_draw_grid(const Overlay *overlay, int planet);

/* Where an object's pin shows; false if it has none, or that is hidden. */
bool overlay_pin(const Overlay *overlay, int object, vec2s *point);

/* A pin for each object that has a name or is hard to see, with its name or kind where there is
 * room. The object that is `first`, if any, gets its label before the others. */
void overlay_draw_names(const Overlay *overlay, int first);
