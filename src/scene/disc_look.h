/* The disc: in the hand, in flight, afloat, and marked where it lies. */
#pragma once

#include "scene/stage.h"

/* `hand` is where a held disc is. `lift` is the metres that ripples raise a floating one. */
void disc_draw(const Stage *stage, DrawList *list, const DiscFrame *disc, Pose hand, float lift);

void disc_draw_ghost(const Stage *stage, DrawList *list, const DiscFrame *disc);
