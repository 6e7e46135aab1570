/* Small pictures, each centred on a point and about `size` across. */
#pragma once

#include "base/exact.h"
#include "ui/palette.h"

/* These two point along an angle. */
void icon_chevron(Canvas *canvas, vec2s at, float size, float angle, Ink ink);
void icon_arrow(Canvas *canvas, vec2s at, float size, float angle, Ink ink);

/* Solid gold if it is won, and otherwise an outline in the ink. */
void icon_star(Canvas *canvas, vec2s at, float size, bool won, Ink ink);

void icon_basket(Canvas *canvas, vec2s at, float size, Ink ink);
void icon_clock(Canvas *canvas, vec2s at, float size, Ink ink);

/* Seen from a little above, and banked clockwise by an angle. */
void icon_disc(Canvas *canvas, vec2s at, float size, float bank, Ink ink);
