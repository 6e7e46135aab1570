#include "ui/icons.h"

enum { STAR_CORNERS = 10 };

/* A point of an icon one unit across, where it is drawn. */
static vec2s place(vec2s at, float size, float angle, float x, float y) {
    return glms_vec2_add(at, glms_vec2_rotate(VEC2(x * size, y * size), angle));
}

void icon_chevron(Canvas *canvas, vec2s at, float size, float angle, Ink ink) {
    vec2s tip = place(at, size, angle, 0, -0.17F);
    canvas_line(canvas, place(at, size, angle, -0.34F, 0.17F), tip, size * 0.2F, ink);
    canvas_line(canvas, place(at, size, angle, 0.34F, 0.17F), tip, size * 0.2F, ink);
}

void icon_arrow(Canvas *canvas, vec2s at, float size, float angle, Ink ink) {
    vec2s corners[] = {place(at, size, angle, 0, -0.5F), place(at, size, angle, 0.4F, 0.42F),
                       place(at, size, angle, 0, 0.2F), place(at, size, angle, -0.4F, 0.42F)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), ink, ink);
}

void icon_star(Canvas *canvas, vec2s at, float size, bool won, Ink ink) {
    vec2s corners[STAR_CORNERS];
    at.y += size * 0.04F;
    for (int i = 0; i < STAR_CORNERS; i++) {
        corners[i] = vec2_polar(at, TAU * (float)i / STAR_CORNERS, size * (i % 2 ? 0.26F : 0.5F));
    }
    if (won) canvas_polygon(canvas, corners, STAR_CORNERS, INK(0xFFEE8A), INK(0xFFB520));
    canvas_stroke(canvas, corners, STAR_CORNERS, true, size * 0.07F, won ? INK(0xD98412) : ink);
}

void icon_basket(Canvas *canvas, vec2s at, float size, Ink ink) {
    static const float LINES[][5] = {
        /* from, to, width */
        {-0.27F, -0.41F, 0.27F, -0.41F, 0.15F}, {0, -0.4F, 0, 0.46F, 0.09F},
        {-0.24F, -0.36F, -0.1F, 0.02F, 0.06F},  {0.24F, -0.36F, 0.1F, 0.02F, 0.06F},
        {-0.29F, 0.12F, 0.29F, 0.12F, 0.19F},   {-0.14F, 0.47F, 0.14F, 0.47F, 0.08F},
    };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const float *line = LINES[i];
        canvas_line(canvas, place(at, size, 0, line[0], line[1]),
                    place(at, size, 0, line[2], line[3]), line[4] * size, ink);
    }
}

void icon_clock(Canvas *canvas, vec2s at, float size, Ink ink) {
    canvas_ring(canvas, at, size * 0.43F, size * 0.13F, ink);
    canvas_line(canvas, at, place(at, size, 0, 0, -0.22F), size * 0.12F, ink);
    canvas_line(canvas, at, place(at, size, 0, 0.16F, 0.1F), size * 0.12F, ink);
}

void icon_disc(Canvas *canvas, vec2s at, float size, float bank, Ink ink) {
    vec2s rim = VEC2(size * 0.5F, size * 0.22F), top = place(at, size, bank, 0, -0.03F);
    canvas_ellipse(canvas, place(at, size, bank, 0, 0.05F), rim, bank,
                   ink_mixed(ink, INK_NIGHT, 0.4F));
    canvas_ellipse(canvas, top, rim, bank, ink);
    canvas_ellipse(canvas, top, glms_vec2_scale(rim, 0.62F), bank,
                   ink_mixed(ink, INK_WHITE, 0.55F));
    canvas_ellipse(canvas, top, glms_vec2_scale(rim, 0.46F), bank, ink);
}
