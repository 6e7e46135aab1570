/* Quick, rough questions about a course, for guessing where to search. Solids that never stop
 * moving are taken to be out of the way. */
#pragma once

#include "course/query.h"

/* Whether a line misses every platform, gate and rock. It does not look at the ground. */
bool sight_clear(const Course *course, const Moment *moment, vec3s from, vec3s to, float radius);

/* Whether the ground is too steep to stand on, under or over a position. */
bool sight_steep(const Planet *planet, vec3s position);

/* Whether a solid that never stops ever comes near a position. */
bool sight_mover_near(const Course *course, vec3s position, float reach);

/* How long a platform that never stops takes to go everywhere that it goes. */
int solid_round_ticks(const Course *course, const Solid *solid);

static inline bool solid_never_stops(const Solid *solid) {
    return solid->moves && solid->switches == 0;
}
