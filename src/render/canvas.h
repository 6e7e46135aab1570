/* The 2D layer: smooth shapes and text over the scene, gathered into one batch. Positions are in
 * units from the top left of the window, and angles are radians, clockwise from straight up. */
#pragma once

#include "base/error.h"
#include "render/viewport.h"

#include <cglm/struct/vec2.h>

#define VEC2(x, y) ((vec2s){{x, y}})

typedef struct Rect {
    float x, y, width, height;
} Rect;

/* sRGB and opacity. */
typedef struct Ink {
    uint8_t red, green, blue, alpha;
} Ink;

/* From 0xRRGGBB. */
#define INK(hex) ((Ink){(hex) >> 16, (hex) >> 8 & 255, (hex)&255, 255})

/* The ink, with its opacity multiplied by 0 to 1. */
Ink ink_faded(Ink ink, float opacity);
Ink ink_mixed(Ink from, Ink to, float share);

static inline vec2s rect_center(Rect rect) {
    return VEC2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline Rect rect_around(vec2s center, float width, float height) {
    return (Rect){center.x - width / 2, center.y - height / 2, width, height};
}

/* Smaller by a margin on every side; a negative one grows it. */
static inline Rect rect_inset(Rect rect, float margin) {
    return rect_around(rect_center(rect), rect.width - 2 * margin, rect.height - 2 * margin);
}

static inline Rect rect_moved(Rect rect, float right, float down) {
    return (Rect){rect.x + right, rect.y + down, rect.width, rect.height};
}

static inline bool rect_contains(Rect rect, vec2s point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* The point at an angle and a distance from another. */
static inline vec2s vec2_polar(vec2s from, float angle, float distance) {
    return VEC2(from.x + sinf(angle) * distance, from.y - cosf(angle) * distance);
}

typedef enum Align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size; /* of the em, in units */
    Ink ink;
    Align align;
    float most_width; /* a longer text is cut short with an ellipsis; 0 for no limit */
    Ink shadow;       /* under it, for text straight on the scene; clear for none */
    float swell;      /* ems by which each letter is made fatter all round, for an edge */
} TextStyle;

typedef struct Canvas Canvas;

Canvas *canvas_create(Error *error);
void canvas_destroy(Canvas *canvas);

/* Starts a picture in a window of this size in pixels, with `scale` pixels to the unit. Any of it
 * may be drawn at once, but none is sure to be before canvas_end or canvas_flush. */
void canvas_begin(Canvas *canvas, int width, int height, float scale);
void canvas_end(Canvas *canvas);
void canvas_flush(Canvas *canvas);

/* What goes under a canvas's picture, and is told which parts of it that will hide. */
typedef struct Underlay {
    void (*draw)(const Covers *covers, void *context);
    void *context;
} Underlay;

/* Puts off drawing one for as long as can be: until just before the canvas next draws. */
void canvas_set_underlay(Canvas *canvas, Underlay underlay);

/* Draws what follows only inside a rectangle, or with NULL everywhere. */
void canvas_clip(Canvas *canvas, const Rect *rect);

/* Multiplies the opacity of what follows. It is 1 after canvas_begin. */
void canvas_set_opacity(Canvas *canvas, float opacity);

enum { MAX_CANVAS_POINTS = 256 }; /* of one polygon or stroke */

/* Fills an outline of which every part can be seen from the mean of its points, such as a star. The
 * ink runs from `top` to `bottom`. */
void canvas_polygon(Canvas *canvas, const vec2s *points, int count, Ink top, Ink bottom);

/* A line through points. */
void canvas_stroke(Canvas *canvas, const vec2s *points, int count, bool closed, float width,
                   Ink ink);

/* Rectangles with corners of a radius. */
void canvas_panel(Canvas *canvas, Rect rect, float radius, Ink ink);
void canvas_gradient(Canvas *canvas, Rect rect, float radius, Ink top, Ink bottom);
void canvas_outline(Canvas *canvas, Rect rect, float radius, float width, Ink ink);

/* With round ends. */
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Ink ink);
void canvas_triangle(Canvas *canvas, vec2s a, vec2s b, vec2s c, Ink ink);
void canvas_circle(Canvas *canvas, vec2s center, float radius, Ink ink);
void canvas_ellipse(Canvas *canvas, vec2s center, vec2s radii, float angle, Ink ink);
void canvas_ring(Canvas *canvas, vec2s center, float radius, float width, Ink ink);
void canvas_arc(Canvas *canvas, vec2s center, float radius, float from, float to, float width,
                Ink ink);

/* One line of UTF-8, with the middle of its capitals at the height of `at`. Returns its width. What
 * the font lacks shows as a box. */
float canvas_text(Canvas *canvas, vec2s at, TextStyle style, const char *text);
float canvas_print(Canvas *canvas, vec2s at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4);
float canvas_text_width(Canvas *canvas, float size, const char *text);

/* Lines broken at spaces and newlines to the style's width, the first at `at`. Returns their
 * height, which canvas_paragraph_height gives without drawing. */
float canvas_paragraph(Canvas *canvas, vec2s at, TextStyle style, const char *text);
float canvas_paragraph_height(Canvas *canvas, TextStyle style, const char *text);
