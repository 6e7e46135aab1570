/* Which particles answer what happens. */
#pragma once

#include "scene/particles.h"
#include "sim/event.h"

void effects_tick(Particles *particles, const Course *course, const Frame *frame,
                  const Events *events);
