/* Round shadows that show where things are over the ground, and so where they will land. */
#pragma once

#include "scene/stage.h"

/* Straight under something that flies or jumps, on whatever it would land on. */
void shadow_draw_under(const Stage *stage, DrawList *list, vec3s position, float radius);
