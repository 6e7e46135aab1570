/* Lines and names drawn over a picture of a course, in its perspective: the grid of latitude and
 * longitude, and whatever else lies on a planet. What a planet hides is left out. */
#pragma once

#include "render/canvas.h"
#include "scene/view.h"

typedef struct Chart {
    Canvas *canvas;
    const Course *course;
    View view;
    vec2s size; /* of the picture, in the canvas's units */
} Chart;

Chart chart_make(Canvas *canvas, const Course *course, const Viewpoint *viewpoint, float width,
                 float height);

/* Where a position shows. False if it is behind the eye. */
bool chart_project(const Chart *chart, vec3s position, vec2s *point);

/* The same, but also false if it is outside the picture or behind a planet. */
bool chart_shows(const Chart *chart, vec3s position, vec2s *point);

/* The unit vector from the eye through a point of the picture. */
vec3s chart_ray(const Chart *chart, vec2s point);

/* Draws a line through positions, given one at a time. Start one as `{chart, width, ink}`. */
typedef struct ChartPen {
    const Chart *chart;
    float width;
    Ink ink;
    vec2s points[MAX_CANVAS_POINTS];
    int count;
} ChartPen;

void pen_to(ChartPen *pen, vec3s position);

/* Ends the line. The pen can then start another. */
void pen_lift(ChartPen *pen);

/* The ground along a direction from a planet's centre. */
vec3s chart_ground(const Planet *planet, vec3s direction);

/* With its degrees written on it, and finer from nearer. */
void chart_draw_grid(const Chart *chart, int planet);

/* Where an object's pin shows; false if it has none, or that is hidden. */
bool chart_pin(const Chart *chart, int object, vec2s *point);

/* A pin for each object that has a name or is hard to see, with its name or kind where there is
 * room. The object that is `first`, if any, gets its label before the others. */
void chart_draw_names(const Chart *chart, int first);
