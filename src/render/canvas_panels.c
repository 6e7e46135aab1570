/* Rectangles and circles lie on whole pixels, and take their curves from the font's texture. They
 * are most of any screen, and each small triangle costs a software renderer as much as many pixels.
 */
#include "render/canvas_batch.h"

#include <string.h>

/* Pixels. Each way, it is cut at its edges and where its corners end. */
typedef struct Patches {
    int xs[4], ys[4];
    int radius;
} Patches;

static Patches patches_of(const Canvas *canvas, Rect rect, float radius) {
    int left = canvas_pixels(canvas, rect.x), right = canvas_pixels(canvas, rect.x + rect.width);
    int top = canvas_pixels(canvas, rect.y), bottom = canvas_pixels(canvas, rect.y + rect.height);
    int most = int_clamp(int_min(right - left, bottom - top) / 2, 0, MAX_FONT_PIXELS);
    int round = int_clamp(canvas_pixels(canvas, radius), 0, most);
    return (Patches){{left, left + round, right - round, right},
                     {top, top + round, bottom - round, bottom},
                     round};
}

/* A bit for each patch, row by row. */
enum { ALL_PATCHES = 0777, MIDDLE_COLUMN = 0222, CORNERS = 0505 };

static void add_patches(Canvas *canvas, const Patches *patches, unsigned which, int hole, Ink top,
                        Ink bottom) {
    const int *xs = patches->xs, *ys = patches->ys, round = patches->radius;
    if (xs[3] <= xs[0] || ys[3] <= ys[0]) return;
    Glyph corner =
        round ? *canvas_glyph(canvas, (GlyphKey){GLYPH_CORNER, round, .hole = hole}) : (Glyph){0};
    const int texels[] = {0, round, round, 0};
    int first = canvas_reserve(canvas, 16);
    for (int row = 0; row < 4; row++) {
        Ink ink = ink_mixed(top, bottom, (float)(ys[row] - ys[0]) / (float)(ys[3] - ys[0]));
        for (int i = 0; i < 4; i++) {
            canvas_add_vertex(canvas, VEC2((float)xs[i], (float)ys[row]), corner.x + texels[i],
                              corner.y + texels[row], ink);
            bool has_area = row > 0 && i > 0 && xs[i] > xs[i - 1] && ys[row] > ys[row - 1];
            int at = first + 4 * row + i;
            if (has_area && which >> (3 * (row - 1) + i - 1) & 1)
                canvas_add_quad(canvas, at - 5, at - 4, at, at - 1);
        }
    }
}

void canvas_panel(Canvas *canvas, Rect rect, float radius, Ink ink) {
    canvas_gradient(canvas, rect, radius, ink, ink);
}

void canvas_gradient(Canvas *canvas, Rect rect, float radius, Ink top, Ink bottom) {
    Patches patches = patches_of(canvas, rect, radius);
    const int *xs = patches.xs, *ys = patches.ys;
    Viewport middle = {xs[1], ys[0], int_max(xs[2] - xs[1], 0), ys[3] - ys[0]};
    bool covered = memcmp(&top, &bottom, sizeof top) == 0 && canvas_try_cover(canvas, middle, top);
    add_patches(canvas, &patches, covered ? ALL_PATCHES - MIDDLE_COLUMN : ALL_PATCHES, 0, top,
                bottom);
}

static void add_bar(Canvas *canvas, int left, int top, int right, int bottom, Ink ink) {
    Patches bar = {{left, left, right, right}, {top, top, bottom, bottom}};
    add_patches(canvas, &bar, ALL_PATCHES, 0, ink, ink);
}

/* Just inside a rectangle's edge. */
static void add_rim(Canvas *canvas, Rect rect, float radius, float width, Ink ink) {
    Patches patches = patches_of(canvas, rect, fmaxf(radius, fmaxf(width, 1 / canvas->scale)));
    const int *xs = patches.xs, *ys = patches.ys;
    int thickness = int_min(int_max(canvas_pixels(canvas, width), 1), patches.radius);
    add_patches(canvas, &patches, CORNERS, patches.radius - thickness, ink, ink);
    add_bar(canvas, xs[1], ys[0], xs[2], ys[0] + thickness, ink);
    add_bar(canvas, xs[1], ys[3] - thickness, xs[2], ys[3], ink);
    add_bar(canvas, xs[0], ys[1], xs[0] + thickness, ys[2], ink);
    add_bar(canvas, xs[3] - thickness, ys[1], xs[3], ys[2], ink);
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float width, Ink ink) {
    float outside = ceilf((float)int_max(canvas_pixels(canvas, width), 1) / 2) / canvas->scale;
    add_rim(canvas, rect_inset(rect, -outside), radius + outside, width, ink);
}

/* Its radius and its middle are each rounded, so that circles with one middle stay concentric. */
static Rect square_round(const Canvas *canvas, vec2s center, float radius) {
    float side = 2 * (float)int_max(canvas_pixels(canvas, radius), radius > 0) / canvas->scale;
    vec2s middle =
        VEC2((float)canvas_pixels(canvas, center.x), (float)canvas_pixels(canvas, center.y));
    return rect_around(glms_vec2_divs(middle, canvas->scale), side, side);
}

void canvas_circle(Canvas *canvas, vec2s center, float radius, Ink ink) {
    canvas_panel(canvas, square_round(canvas, center, radius), radius + 1 / canvas->scale, ink);
}

void canvas_ring(Canvas *canvas, vec2s center, float radius, float width, Ink ink) {
    add_rim(canvas, square_round(canvas, center, radius + width / 2), 2 * (radius + width), width,
            ink);
}
