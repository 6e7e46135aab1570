/* Poses whose axes may be of any length: each places, turns and scales a model. Every step is in
 * the pose's own axes, so a chain of them reads from the parent to the child. */
#pragma once

#include "base/vector.h"

#define POSE_ORIGIN ((Pose){VEC3_ZERO, VEC3(1, 0, 0), VEC3(0, 1, 0), VEC3(0, 0, 1)})

static inline Pose pose_moved(Pose pose, float right, float forward, float up) {
    pose.position = pose_point(&pose, VEC3(right, forward, up));
    return pose;
}

static inline Pose pose_stretched(Pose pose, float right, float forward, float up) {
    return (Pose){pose.position, glms_vec3_scale(pose.right, right),
                  glms_vec3_scale(pose.forward, forward), glms_vec3_scale(pose.up, up)};
}

static inline Pose pose_scaled(Pose pose, float scale) {
    return pose_stretched(pose, scale, scale, scale);
}

/* Turns one axis towards another, and that one on ahead of it. */
static inline void axes_turn(vec3s *from, vec3s *to, float angle) {
    float cosine = cosf(angle), sine = sinf(angle);
    vec3s turned = vec3_step(glms_vec3_scale(*from, cosine), *to, sine);
    *to = vec3_step(glms_vec3_scale(*to, cosine), *from, -sine);
    *from = turned;
}

/* Nose up, in radians. */
static inline Pose pose_pitched(Pose pose, float angle) {
    axes_turn(&pose.forward, &pose.up, angle);
    return pose;
}

/* Leaning to the right. */
static inline Pose pose_rolled(Pose pose, float angle) {
    axes_turn(&pose.up, &pose.right, angle);
    return pose;
}

/* Turning to the left. */
static inline Pose pose_yawed(Pose pose, float angle) {
    axes_turn(&pose.right, &pose.forward, angle);
    return pose;
}

/* A pose that faces any way. */
static inline Pose pose_upright(vec3s position, vec3s up) {
    return pose_make(position, up, VEC3(0.3F, 0.5F, 0.8F));
}

/* The point at an angle on the circle that a pose's right and forward axes span. */
static inline vec3s pose_rim(const Pose *pose, float angle, float radius) {
    return pose_point(pose, VEC3(radius * cosf(angle), radius * sinf(angle), 0));
}

/* A number from 0 to 1 that a seed alone decides. Each salt gives another. */
static inline float variety(uint32_t seed, uint32_t salt) {
    uint32_t bits = (seed + salt * 0x632be5abU) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (float)(bits >> 8) / (float)(1 << 24);
}

/* One of so many directions that are spread evenly over the sphere, with some disorder. */
static inline vec3s spread_direction(int index, int count, uint32_t salt) {
    const float golden_angle = 2.39996F;
    float height = 1 - 2 * ((float)index + variety((uint32_t)index, salt)) / (float)count;
    float angle =
        golden_angle * (float)index + variety((uint32_t)index, salt + 1) * 4 / sqrtf((float)count);
    float level = sqrtf(1 - height * height);
    return VEC3(level * cosf(angle), level * sinf(angle), height);
}
