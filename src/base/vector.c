#include "base/vector.h"

vec3s vec3_tangent(vec3s wanted, vec3s normal) {
    vec3s flat = vec3_flatten(wanted, normal);
    /* What is left of a vector along the normal is rounding error, which points anywhere. */
    if (glms_vec3_norm2(flat) <= 1e-8F * glms_vec3_norm2(wanted) + 1e-12F) {
        flat = vec3_flatten(fabsf(normal.z) < 0.9F ? VEC3(0, 0, 1) : VEC3(1, 0, 0), normal);
    }
    return glms_vec3_normalize(vec3_flatten(flat, normal)); /* twice, for what rounding left */
}

vec3s vec3_turn(vec3s vector, vec3s axis, float angle) {
    float cosine = exact_cos(angle);
    vec3s turned =
        vec3_step(glms_vec3_scale(vector, cosine), glms_vec3_cross(axis, vector), exact_sin(angle));
    return vec3_step(turned, axis, glms_vec3_dot(axis, vector) * (1 - cosine));
}

vec3s vec3_turn_towards(vec3s unit, vec3s target, float angle) {
    if (vec3_angle(unit, target) <= angle) return target;
    vec3s turned = vec3_step(glms_vec3_scale(unit, exact_cos(angle)), vec3_tangent(target, unit),
                             exact_sin(angle));
    return glms_vec3_normalize(turned);
}

vec3s vec3_carry(vec3s vector, vec3s from, vec3s to) {
    /* Two reflections make a rotation. Between opposites any half turn is as short as another. */
    vec3s sum = glms_vec3_add(from, to);
    vec3s halfway =
        glms_vec3_norm2(sum) > 1e-8F ? glms_vec3_normalize(sum) : vec3_tangent(vector, from);
    vec3s mirrored = vec3_step(vector, halfway, -2 * glms_vec3_dot(vector, halfway));
    return vec3_step(mirrored, to, -2 * glms_vec3_dot(mirrored, to));
}

float vec3_angle(vec3s a, vec3s b) {
    return exact_atan2(glms_vec3_norm(glms_vec3_cross(a, b)), glms_vec3_dot(a, b));
}

float vec3_angle_about(vec3s from, vec3s to, vec3s axis) {
    return exact_atan2(glms_vec3_dot(glms_vec3_cross(from, to), axis),
                       glms_vec3_dot(vec3_flatten(from, axis), to));
}

vec3s vec3_nearest_on_segment(vec3s start, vec3s end, vec3s point) {
    vec3s span = glms_vec3_sub(end, start);
    float square = glms_vec3_norm2(span);
    if (square == 0) return start;
    return vec3_step(start, span,
                     glm_clamp_zo(glms_vec3_dot(glms_vec3_sub(point, start), span) / square));
}

Pose pose_make(vec3s position, vec3s up, vec3s forward) {
    forward = vec3_tangent(forward, up);
    return (Pose){position, glms_vec3_cross(forward, up), forward, up};
}
