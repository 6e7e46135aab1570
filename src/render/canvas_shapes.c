/* Shapes are smoothed by a rim one pixel wide that fades to nothing, so that a pixel inside them
 * costs a software renderer no more than a flat fill. */
#include "base/exact.h"
#include "render/canvas_batch.h"

static const float CURVE_ERROR = 0.3F; /* pixels between a curve and its chords */
static const float LONGEST_MITRE = 3;  /* in half widths */
enum { MOST_CURVE_STEPS = 60 };        /* of a quarter of a turn */

typedef struct Outline {
    vec2s points[MAX_CANVAS_POINTS];
    int count;
} Outline;

static vec2s edge_normal(vec2s from, vec2s to) {
    return glms_vec2_normalize(VEC2(to.y - from.y, from.x - to.x));
}

/* The offset that moves both edges at a point by one, outwards on a clockwise outline. */
static vec2s mitre(const vec2s *points, int count, bool closed, int i) {
    int before = closed ? (i + count - 1) % count : int_max(i - 1, 0);
    int after = closed ? (i + 1) % count : int_min(i + 1, count - 1);
    vec2s in = edge_normal(points[before], points[i]), out = edge_normal(points[i], points[after]);
    vec2s middle = glms_vec2_normalize(glms_vec2_add(in, out));
    float cosine = fmaxf(glms_vec2_dot(middle, in), glms_vec2_dot(middle, out));
    return glms_vec2_scale(middle, 1 / fmaxf(cosine, 1 / LONGEST_MITRE));
}

static void add_offset_vertex(Canvas *canvas, vec2s point, vec2s offset, float pixels, Ink ink) {
    vec2s pixel = glms_vec2_scale(point, canvas->scale);
    canvas_add_vertex(canvas, glms_vec2_add(pixel, glms_vec2_scale(offset, pixels)), 0, 0, ink);
}

void canvas_polygon(Canvas *canvas, const vec2s *points, int count, Ink top, Ink bottom) {
    assert(count >= 3 && count <= MAX_CANVAS_POINTS);
    vec2s center = VEC2(0, 0);
    float area = 0, least_y = points[0].y, most_y = least_y;
    for (int i = 0; i < count; i++) {
        center = glms_vec2_add(center, glms_vec2_scale(points[i], 1 / (float)count));
        area += glms_vec2_cross(glms_vec2_sub(points[i], points[0]),
                                glms_vec2_sub(points[(i + 1) % count], points[0]));
        least_y = fminf(least_y, points[i].y);
        most_y = fmaxf(most_y, points[i].y);
    }
    if (area == 0) return;
    float outwards = area > 0 ? 0.5F : -0.5F, height = most_y - least_y;
    int first = canvas_reserve(canvas, 2 * count + 1), hub = first + 2 * count;
    for (int i = 0; i < count; i++) {
        vec2s offset = mitre(points, count, true, i);
        Ink ink = ink_mixed(top, bottom, (points[i].y - least_y) / height);
        add_offset_vertex(canvas, points[i], offset, -outwards, ink);
        add_offset_vertex(canvas, points[i], offset, outwards, ink_faded(ink, 0));
        int here = first + 2 * i, next = first + 2 * ((i + 1) % count);
        canvas_add_triangle(canvas, hub, here, next);
        canvas_add_quad(canvas, here, here + 1, next + 1, next);
    }
    add_offset_vertex(canvas, center, center, 0,
                      ink_mixed(top, bottom, (center.y - least_y) / height));
}

void canvas_stroke(Canvas *canvas, const vec2s *points, int count, bool closed, float width,
                   Ink ink) {
    assert(count >= 2 && count <= MAX_CANVAS_POINTS);
    float pixels = width * canvas->scale, core = fmaxf(pixels - 1, 0) / 2;
    ink = ink_faded(ink, pixels); /* a line thinner than a pixel is fainter instead */
    int first = canvas_reserve(canvas, 4 * count);
    for (int i = 0; i < count; i++) {
        vec2s offset = mitre(points, count, closed, i);
        add_offset_vertex(canvas, points[i], offset, -core - 1, ink_faded(ink, 0));
        add_offset_vertex(canvas, points[i], offset, -core, ink);
        add_offset_vertex(canvas, points[i], offset, core, ink);
        add_offset_vertex(canvas, points[i], offset, core + 1, ink_faded(ink, 0));
        if (i == count - 1 && !closed) break;
        int here = first + 4 * i, next = first + 4 * ((i + 1) % count);
        for (int band = 0; band < 3; band++) {
            canvas_add_quad(canvas, here + band, here + band + 1, next + band + 1, next + band);
        }
    }
}

static int curve_steps(const Canvas *canvas, float radius, float sweep) {
    float step = sqrtf(8 * CURVE_ERROR / fmaxf(radius * canvas->scale, CURVE_ERROR));
    return (int)ceilf(fminf(fabsf(sweep), TAU) / fmaxf(step, PI / 2 / MOST_CURVE_STEPS));
}

static void add_curve(const Canvas *canvas, Outline *outline, vec2s center, float radius,
                      float from, float to) {
    int steps = radius > 0 ? curve_steps(canvas, radius, to - from) : 0;
    for (int i = 0; i <= steps; i++) {
        float angle = glm_lerp(from, to, (float)i / (float)int_max(steps, 1));
        vec2s point = vec2_polar(center, angle, radius);
        /* Points that all but meet, as at the ends of a pill, give their edge no direction. */
        if (outline->count > 0 &&
            (glms_vec2_distance(point, outline->points[outline->count - 1]) < 0.01F ||
             glms_vec2_distance(point, outline->points[0]) < 0.01F)) {
            continue;
        }
        outline->points[outline->count++] = point;
    }
}

static void fill(Canvas *canvas, const Outline *outline, Ink ink) {
    if (outline->count >= 3) canvas_polygon(canvas, outline->points, outline->count, ink, ink);
}

static void trace(Canvas *canvas, const Outline *outline, bool closed, float width, Ink ink) {
    if (outline->count >= 2) {
        canvas_stroke(canvas, outline->points, outline->count, closed, width, ink);
    }
}

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Ink ink) {
    float angle = atan2f(to.x - from.x, from.y - to.y);
    Outline outline;
    outline.count = 0;
    add_curve(canvas, &outline, to, width / 2, angle - PI / 2, angle + PI / 2);
    add_curve(canvas, &outline, from, width / 2, angle + PI / 2, angle + 1.5F * PI);
    fill(canvas, &outline, ink);
}

void canvas_triangle(Canvas *canvas, vec2s a, vec2s b, vec2s c, Ink ink) {
    canvas_polygon(canvas, (vec2s[]){a, b, c}, 3, ink, ink);
}

void canvas_ellipse(Canvas *canvas, vec2s center, vec2s radii, float angle, Ink ink) {
    float longer = fmaxf(radii.x, radii.y);
    Outline outline;
    outline.count = 0;
    add_curve(canvas, &outline, VEC2(0, 0), longer, 0, TAU);
    for (int i = 0; i < outline.count; i++) {
        vec2s squashed = glms_vec2_mul(outline.points[i], glms_vec2_divs(radii, longer));
        outline.points[i] = glms_vec2_add(center, glms_vec2_rotate(squashed, angle));
    }
    fill(canvas, &outline, ink);
}

void canvas_arc(Canvas *canvas, vec2s center, float radius, float from, float to, float width,
                Ink ink) {
    if (fabsf(to - from) >= TAU) {
        canvas_ring(canvas, center, radius, width, ink);
        return;
    }
    Outline outline;
    outline.count = 0;
    add_curve(canvas, &outline, center, radius, from, to);
    trace(canvas, &outline, false, width, ink);
}
