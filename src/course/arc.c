#include "course/arc.h"

Arc arc_make(const Planet *start, vec3s from, const Planet *end, vec3s to, float height) {
    vec3s first = planet_direction(start, from), last = planet_direction(start, to);
    return (Arc){.from = from,
                 .to = to,
                 .height = height,
                 .start = start,
                 .end = end,
                 .axis = glms_vec3_cross(first, vec3_tangent(last, first)),
                 .angle = vec3_angle(first, last)};
}

/* Between planets there is nothing to bend round: it leaves along one up and lands along the other.
 */
static vec3s point_between_planets(const Arc *arc, float t, float rise) {
    vec3s up = glms_vec3_lerp(planet_up(arc->start, arc->from), planet_up(arc->end, arc->to), t);
    return vec3_step(glms_vec3_lerp(arc->from, arc->to, t), up, rise);
}

vec3s arc_point(const Arc *arc, float t) {
    float rise = 4 * arc->height * t * (1 - t);
    if (arc->start != arc->end) return point_between_planets(arc, t, rise);

    /* Both ends are turned to this point of the way, and blended. */
    const Planet *planet = arc->start;
    vec3s onward = vec3_turn(planet_direction(planet, arc->from), arc->axis, arc->angle * t);
    vec3s back = vec3_turn(planet_direction(planet, arc->to), arc->axis, arc->angle * (t - 1));
    vec3s direction = vec3_unit_or(glms_vec3_lerp(onward, back, t), onward);
    float level = glm_lerp(planet_altitude(planet, arc->from), planet_altitude(planet, arc->to), t);
    return planet_point(planet, direction, level + rise);
}

float arc_span(const Arc *arc) {
    if (arc->start != arc->end) return glms_vec3_distance(arc->from, arc->to);
    return fabsf(arc->angle) * arc->start->radius;
}
