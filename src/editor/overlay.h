/* Lines and names drawn over a picture of a course, in its perspective. What a planet hides is left
 * out. */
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

#define LABEL_HEIGHT 21.0F /* units */
#define LABEL_TEXT 14.0F
enum { MOST_LABELS = 60 };

/* The room that has been written on. */
typedef struct Labels {
    Rect rects[MOST_LABELS];
    int count;
} Labels;

/* Takes a rectangle for one more label. False if that would cover another, or be one too many. */
bool labels_claim(Labels *labels, Rect rect);
