#include "game/awards.h"

#include "ui/icons.h"

enum { MOST_STAR_ICONS = 3 };

static void draw_emblem(Canvas *canvas, vec2s at, float size, Medal medal, Ink ink) {
    if (medal == MEDAL_GOLD) {
        icon_basket(canvas, at, size * 0.5F, ink);
        return;
    }
    for (int i = 0; i < (int)medal; i++) {
        float drop = ((float)i - (float)(medal - 1) / 2) * size * 0.2F;
        icon_chevron(canvas, VEC2(at.x, at.y + drop), size * 0.42F, 0, ink);
    }
}

void award_draw_medal(Canvas *canvas, vec2s at, float size, Medal medal) {
    const Ink metals[] = {
        [MEDAL_BRONZE] = INK(0xE39A5F), [MEDAL_SILVER] = INK(0xCFD8EA), [MEDAL_GOLD] = INK_SUN};
    if (medal == MEDAL_NONE) {
        canvas_ring(canvas, at, size * 0.38F, size * 0.06F, ink_faded(INK_SLATE, 0.45F));
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        float way = PI - (float)side * 0.42F;
        vec2s tail[] = {
            vec2_polar(at, way - PI / 2, size * 0.15F), vec2_polar(at, way - 0.22F, size * 0.68F),
            vec2_polar(at, way, size * 0.57F), vec2_polar(at, way + 0.22F, size * 0.68F),
            vec2_polar(at, way + PI / 2, size * 0.15F)};
        Ink ribbon = side < 0 ? INK_CORAL : INK_TEAL;
        canvas_polygon(canvas, tail, COUNT_OF(tail), ribbon, ribbon);
    }
    Ink metal = metals[medal], dark = ink_mixed(metal, INK(0x4A2A20), 0.5F);
    float face = size * 0.76F;
    canvas_circle(canvas, at, size * 0.44F, dark);
    canvas_gradient(canvas, rect_around(at, face, face), face, ink_mixed(metal, INK_WHITE, 0.55F),
                    metal);
    draw_emblem(canvas, at, size, medal, dark);
}

void award_draw_stars(Canvas *canvas, vec2s at, float size, int count, uint32_t won, Ink ink) {
    float pitch = size * 1.05F;
    if (count > MOST_STAR_ICONS) {
        icon_star(canvas, VEC2(at.x - pitch, at.y), size, won != 0, ink);
        canvas_print(canvas, VEC2(at.x - pitch / 2, at.y), (TextStyle){size * 0.7F, ink}, "%d/%d",
                     __builtin_popcount(won), count);
        return;
    }
    for (int i = 0; i < count; i++) {
        icon_star(canvas, VEC2(at.x + pitch * ((float)i - (float)(count - 1) / 2), at.y), size,
                  won >> i & 1, ink);
    }
}
