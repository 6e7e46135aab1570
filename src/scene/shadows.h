/* Shadows laid on the ground as shapes of their own. */
#pragma once

#include "scene/stage.h"

/* Straight under something that flies or jumps, on whatever it would land on. */
void shadow_draw_under(const Stage *stage, DrawList *list, vec3s position, float radius);

/* The shadow that the sun casts of a body, on the terrain alone. It draws nothing where the
 * renderer casts true shadows. */
void shadow_draw_cast(DrawList *list, int planet, const Body *body);
