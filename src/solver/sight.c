#include "solver/sight.h"

#include "sim/player.h"

static const float LONGEST_TURN = 120.0F; /* s: a slower platform is all but still */
static const float LEAST_ADVANCE = 0.15F; /* m */

/* A body is convex, so a line that has begun to leave it never comes back. */
static bool line_meets(const Body *body, vec3s from, vec3s to, float radius) {
    vec3s span = glms_vec3_sub(to, from);
    float length = glms_vec3_norm(span);
    vec3s direction = vec3_unit_or(span, VEC3_ZERO);
    float along = 0;
    while (along <= length) {
        Gap gap = body_gap(body, vec3_step(from, direction, along));
        float closing = -glms_vec3_dot(gap.normal, direction);
        if (gap.distance < 0) return true;
        if (closing < 1e-3F) return false;
        if (gap.distance < radius) return true;
        along += glm_max((gap.distance - radius / 2) / closing, LEAST_ADVANCE);
    }
    return false;
}

bool sight_clear(const Course *course, const Moment *moment, vec3s from, vec3s to, float radius) {
    Bounds box = bounds_join(bounds_round(from, radius), bounds_round(to, radius));
    for (Nearby near = nearby(&course->solid_tree, box); nearby_next(&near);) {
        const Solid *solid = &course->solids[near.item];
        if (!(solid->role & BLOCKS_VIEW) || solid_never_stops(solid)) continue;
        Body body;
        if (course_body(course, moment, near.item, &body) && line_meets(&body, from, to, radius)) {
            return false;
        }
    }
    return true;
}

bool sight_steep(const Planet *planet, vec3s position) {
    Ground ground = planet_ground(planet, position);
    return glms_vec3_dot(ground.normal, planet_up(planet, ground.point)) < WALKABLE_COSINE;
}

bool sight_mover_near(const Course *course, vec3s position, float reach) {
    for (Nearby near = nearby(&course->solid_tree, bounds_round(position, reach));
         nearby_next(&near);) {
        if (solid_never_stops(&course->solids[near.item])) return true;
    }
    return false;
}

int solid_round_ticks(const Course *course, const Solid *solid) {
    const MoveSpec *move = &course->level->objects[solid->object].platform.move;
    float turning = move->spin == 0 ? 0 : glm_min(360 / fabsf(move->spin), LONGEST_TURN);
    return ticks_in(glm_max(2 * (move->seconds + move->pause), turning));
}
