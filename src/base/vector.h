/* What the game needs beyond cglm's vec3, with the same bits everywhere. cglm's vec4, quaternion
 * and matrix functions differ between processors, so they stay out of level, course and sim. */
#pragma once

#include "base/common.h"
#include "base/exact.h"

#include <cglm/struct/vec3.h>

#define VEC3(x, y, z) ((vec3s){{x, y, z}})
#define VEC3_ZERO VEC3(0, 0, 0)

/* Moves a number towards a target by at most `step`. */
static inline float float_approach(float value, float target, float step) {
    return glm_clamp(target, value - step, value + step);
}

/* point + direction × distance */
static inline vec3s vec3_step(vec3s point, vec3s direction, float distance) {
    return glms_vec3_add(point, glms_vec3_scale(direction, distance));
}

/* The vector without its part along a unit normal. */
static inline vec3s vec3_flatten(vec3s vector, vec3s normal) {
    return vec3_step(vector, normal, -glms_vec3_dot(vector, normal));
}

/* The vector's direction, or `fallback` if it is too short to have one. */
static inline vec3s vec3_unit_or(vec3s vector, vec3s fallback) {
    float square = glms_vec3_norm2(vector);
    return square > 1e-12F ? glms_vec3_scale(vector, 1 / sqrtf(square)) : fallback;
}

/* The vector, shortened if it is longer than `most`. */
static inline vec3s vec3_limit(vec3s vector, float most) {
    float square = glms_vec3_norm2(vector);
    return square > most * most ? glms_vec3_scale(vector, most / sqrtf(square)) : vector;
}

/* Moves a vector towards a target by at most `step`. */
static inline vec3s vec3_approach(vec3s vector, vec3s target, float step) {
    return glms_vec3_add(vector, vec3_limit(glms_vec3_sub(target, vector), step));
}

/* A unit vector at right angles to a unit normal, as near to `wanted` as can be. */
vec3s vec3_tangent(vec3s wanted, vec3s normal);

/* Turns a vector about a unit axis, anticlockwise as seen from the axis's tip. */
vec3s vec3_turn(vec3s vector, vec3s axis, float angle);

/* Turns a unit vector towards another by at most `angle`. */
vec3s vec3_turn_towards(vec3s unit, vec3s target, float angle);

/* Turns a vector by the shortest rotation that takes one unit vector to another. */
vec3s vec3_carry(vec3s vector, vec3s from, vec3s to);

/* The angle between two vectors of any length, 0 to π. */
float vec3_angle(vec3s a, vec3s b);

/* The angle that vec3_turn needs about a unit axis to take `from` to `to`, -π to π. */
float vec3_angle_about(vec3s from, vec3s to, vec3s axis);

/* The point of a line segment that is nearest to `point`. */
vec3s vec3_nearest_on_segment(vec3s start, vec3s end, vec3s point);

/* A position with right-handed axes. Local coordinates are (right, forward, up). */
typedef struct Pose {
    vec3s position;
    vec3s right, forward, up;
} Pose;

/* `up` is a unit vector; `forward` is squared up to it. */
Pose pose_make(vec3s position, vec3s up, vec3s forward);

static inline vec3s pose_direction(const Pose *pose, vec3s local) {
    vec3s level = vec3_step(glms_vec3_scale(pose->right, local.x), pose->forward, local.y);
    return vec3_step(level, pose->up, local.z);
}

static inline vec3s pose_point(const Pose *pose, vec3s local) {
    return glms_vec3_add(pose->position, pose_direction(pose, local));
}

static inline vec3s pose_local_direction(const Pose *pose, vec3s direction) {
    return VEC3(glms_vec3_dot(direction, pose->right), glms_vec3_dot(direction, pose->forward),
                glms_vec3_dot(direction, pose->up));
}

static inline vec3s pose_local_point(const Pose *pose, vec3s point) {
    return pose_local_direction(pose, glms_vec3_sub(point, pose->position));
}
