/* Lines that show an object's extent, and what it is tied to. */
#pragma once

#include "editor/overlay.h"
#include "editor/piece.h"

/* Its box or its circle. */
void outline_draw(const Overlay *overlay, const Piece *piece, Ink ink);

/* The ways to its anchor, to its targets and along its move. */
void outline_draw_ties(const Overlay *overlay, const Piece *piece);
