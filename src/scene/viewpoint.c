#include "scene/viewpoint.h"

static const float LEAST_DEPTH = 1e-4F; /* m; keeps what is beside the eye at a finite place */

static Pose eye_pose(const Viewpoint *viewpoint) {
    return (Pose){viewpoint->eye, glms_vec3_cross(viewpoint->forward, viewpoint->up),
                  viewpoint->forward, viewpoint->up};
}

/* The picture's height in metres, one metre from the eye. */
static float picture_height(const Viewpoint *viewpoint) {
    return 2 * tanf(viewpoint->field / 2);
}

bool viewpoint_project(const Viewpoint *viewpoint, float aspect, vec3s position, float *x,
                       float *y) {
    Pose pose = eye_pose(viewpoint);
    vec3s local = pose_local_point(&pose, position);
    float height = picture_height(viewpoint) * fmaxf(fabsf(local.y), LEAST_DEPTH);
    *x = 0.5F + local.x / (height * aspect);
    *y = 0.5F - local.z / height;
    return local.y > 0;
}

vec3s viewpoint_ray(const Viewpoint *viewpoint, float aspect, float x, float y) {
    Pose pose = eye_pose(viewpoint);
    float height = picture_height(viewpoint);
    vec3s local = VEC3((x - 0.5F) * height * aspect, 1, (0.5F - y) * height);
    return glms_vec3_normalize(pose_direction(&pose, local));
}

Viewpoint viewpoint_looking_at(vec3s eye, vec3s target, vec3s up, float field) {
    vec3s forward = vec3_unit_or(glms_vec3_sub(target, eye), VEC3(1, 0, 0));
    return (Viewpoint){eye, forward, vec3_tangent(up, forward), field};
}

void viewpoint_angles(const Viewpoint *viewpoint, vec3s position, float *right, float *up) {
    Pose pose = eye_pose(viewpoint);
    vec3s local = pose_local_point(&pose, position);
    *right = atan2f(local.x, local.y);
    *up = atan2f(local.z, hypotf(local.x, local.y));
}
