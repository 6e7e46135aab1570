/* Medals and stars, as the menus show them. */
#pragma once

#include "game/scoring.h"
#include "ui/ui.h"

/* Each has its own emblem as well as its own metal. No medal is an empty ring. */
void award_draw_medal(Canvas *canvas, vec2s at, float size, Medal medal);

/* A row of a hole's stars, centred; or, if there are many, one with a count. `ink` is for the count
 * and for those not won. */
void award_draw_stars(Canvas *canvas, vec2s at, float size, int count, uint32_t won, Ink ink);
