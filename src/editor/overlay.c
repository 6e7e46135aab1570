#include "editor/overlay.h"

static const float STRAIGHTNESS = 3; /* units that a stretch may end from where it was heading */

Overlay overlay_make(Canvas *canvas, const Course *course, const Viewpoint *viewpoint, float width,
                     float height) {
    View view = view_make(course, &(Moment){0}, viewpoint, (int)width, (int)height, viewpoint->eye);
    return (Overlay){canvas, course, view, VEC2(width, height)};
}

bool overlay_project(const Overlay *overlay, vec3s position, vec2s *point) {
    bool ahead = viewpoint_project(&overlay->view.viewpoint, overlay->view.aspect, position,
                                   &point->x, &point->y);
    *point = glms_vec2_mul(*point, overlay->size);
    return ahead;
}

/* A position below the ground, such as a pond's bed, hides only once the ground over it does. */
static bool is_hidden(const Overlay *overlay, vec3s position) {
    vec3s eye = overlay->view.viewpoint.eye;
    for (int i = 0; i < overlay->course->planet_count; i++) {
        const Planet *planet = &overlay->course->planets[i];
        float own = planet_altitude(planet, position);
        vec3s nearest = vec3_nearest_on_segment(eye, position, planet->center);
        if (planet_altitude(planet, nearest) < fminf(own, 0) - 0.05F) return true;
    }
    return false;
}

bool overlay_shows(const Overlay *overlay, vec3s position, vec2s *point) {
    return overlay_project(overlay, position, point) &&
           rect_contains((Rect){0, 0, overlay->size.x, overlay->size.y}, *point) &&
           !is_hidden(overlay, position);
}

vec3s overlay_ray(const Overlay *overlay, vec2s point) {
    return viewpoint_ray(&overlay->view.viewpoint, overlay->view.aspect, point.x / overlay->size.x,
                         point.y / overlay->size.y);
}

void pen_lift(OverlayPen *pen) {
    if (pen->count > 1)
        canvas_stroke(pen->overlay->canvas, pen->points, pen->count, false, pen->width, pen->ink);
    pen->count = 0;
}

/* A software renderer pays for each triangle, so a stretch grows while it stays nearly straight. */
static void extend(OverlayPen *pen, vec2s point) {
    if (pen->count == MAX_CANVAS_POINTS) {
        pen_lift(pen);
        pen->points[pen->count++] = pen->points[MAX_CANVAS_POINTS - 1];
    }
    vec2s step = pen->count > 0 ? glms_vec2_sub(point, pen->points[pen->count - 1]) : VEC2(1, 1);
    if (glms_vec2_norm2(step) < 1) return;
    if (pen->count > 1 && glms_vec2_dot(step, pen->way) > 0 &&
        fabsf(glms_vec2_cross(pen->way, glms_vec2_sub(point, pen->points[pen->count - 2]))) <
            STRAIGHTNESS) {
        pen->count--;
    } else {
        pen->way = glms_vec2_normalize(step);
    }
    pen->points[pen->count++] = point;
}

void pen_to(OverlayPen *pen, vec3s position) {
    const Overlay *overlay = pen->overlay;
    Rect surroundings =
        rect_inset((Rect){0, 0, overlay->size.x, overlay->size.y}, -overlay->size.y / 2);
    vec2s point;
    if (!overlay_project(overlay, position, &point) || !rect_contains(surroundings, point) ||
        is_hidden(overlay, position)) {
        pen_lift(pen);
        return;
    }
    extend(pen, point);
}

vec3s overlay_ground(const Planet *planet, vec3s direction) {
    return planet_ground_along(planet, direction).point;
}

static bool rects_overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

bool labels_claim(Labels *labels, Rect rect) {
    if (labels->count == MOST_LABELS) return false;
    for (int i = 0; i < labels->count; i++) {
        if (rects_overlap(labels->rects[i], rect)) return false;
    }
    labels->rects[labels->count++] = rect;
    return true;
}
