#include "course/solid.h"

static const float TOUCHING = 1e-4F; /* m */
enum { MAX_SWEEP_ROUNDS = 16 };

/* The gap to where two shapes overlap, if their normals are at right angles. */
static Gap intersect(Gap a, Gap b) {
    if (a.distance <= 0 || b.distance <= 0) return a.distance > b.distance ? a : b;
    vec3s away = vec3_step(glms_vec3_scale(a.normal, a.distance), b.normal, b.distance);
    return (Gap){glms_vec3_norm(away), vec3_unit_or(away, a.normal)};
}

static Gap slab_gap(vec3s point, int axis, float least, float most) {
    float above = point.raw[axis] - most, below = least - point.raw[axis];
    Gap gap = {glm_max(above, below), VEC3_ZERO};
    gap.normal.raw[axis] = above > below ? 1 : -1;
    return gap;
}

static Gap round_gap(vec3s offset, float radius) {
    return (Gap){glms_vec3_norm(offset) - radius, vec3_unit_or(offset, VEC3(1, 0, 0))};
}

/* To the ramp as seen from the side. */
static Gap wedge_gap(const Body *ramp, vec3s point) {
    const vec3s corners[] = {
        VEC3(point.x, -ramp->half.y, 0), VEC3(point.x, -ramp->half.y, -ramp->footing),
        VEC3(point.x, ramp->half.y, -ramp->footing), VEC3(point.x, ramp->half.y, ramp->height)};
    Gap outermost = {-FLT_MAX, VEC3_ZERO}, nearest = {FLT_MAX, VEC3_ZERO};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        vec3s start = corners[i], end = corners[(i + 1) % COUNT_OF(corners)];
        vec3s normal = vec3_unit_or(VEC3(0, end.z - start.z, start.y - end.y), VEC3(0, -1, 0));
        Gap side = {glms_vec3_dot(glms_vec3_sub(point, start), normal), normal};
        Gap edge = round_gap(glms_vec3_sub(point, vec3_nearest_on_segment(start, end, point)), 0);
        if (side.distance > outermost.distance) outermost = side;
        if (edge.distance < nearest.distance) nearest = edge;
    }
    /* Only past a corner is the nearest point further than every side's line. */
    bool past_corner = outermost.distance > 0 && nearest.distance > outermost.distance + TOUCHING;
    return past_corner ? nearest : outermost;
}

static Gap local_gap(const Body *body, vec3s point) {
    if (body->shape == SOLID_BALL) return round_gap(point, body->half.x);
    Gap tall = slab_gap(point, 2, -body->footing, body->height);
    if (body->shape == SOLID_CYLINDER) {
        return intersect(round_gap(VEC3(point.x, point.y, 0), body->half.x), tall);
    }
    Gap across = slab_gap(point, 0, -body->half.x, body->half.x);
    if (body->shape == SOLID_RAMP) return intersect(across, wedge_gap(body, point));
    return intersect(intersect(across, slab_gap(point, 1, -body->half.y, body->half.y)), tall);
}

Gap body_gap(const Body *body, vec3s point) {
    Gap gap = local_gap(body, pose_local_point(&body->pose, point));
    return (Gap){gap.distance, pose_direction(&body->pose, gap.normal)};
}

bool body_sweep(const Body *body, vec3s from, vec3s travel, float radius, float *fraction,
                Gap *gap) {
    /* A convex shape lies wholly behind its nearest point's plane, so the ball can go as far as
     * that plane, again and again, and never too far. */
    vec3s start = pose_local_point(&body->pose, from);
    vec3s way = pose_local_direction(&body->pose, travel);
    float t = 0;
    for (int round = 1;; round++) {
        Gap local = local_gap(body, vec3_step(start, way, t));
        float closing = -glms_vec3_dot(local.normal, way), clear = local.distance - radius;
        if (closing <= 0) return false;
        if (clear <= TOUCHING || round == MAX_SWEEP_ROUNDS) {
            *fraction = t;
            *gap = (Gap){local.distance, pose_direction(&body->pose, local.normal)};
            return true;
        }
        /* Stopping just short keeps the point outside, where the normal is that of the side met. */
        t += (clear - TOUCHING / 2) / closing;
        if (t > 1) return false;
    }
}

Bounds body_bounds(const Body *body) {
    const Pose *pose = &body->pose;
    if (body->shape == SOLID_BALL) return bounds_round(pose->position, body->half.x);
    vec3s middle = vec3_step(pose->position, pose->up, (body->height - body->footing) / 2);
    vec3s reach = glms_vec3_scale(glms_vec3_abs(pose->up), (body->height + body->footing) / 2);
    reach = vec3_step(reach, glms_vec3_abs(pose->right), body->half.x);
    reach = vec3_step(reach, glms_vec3_abs(pose->forward), body->half.y);
    return (Bounds){glms_vec3_sub(middle, reach), glms_vec3_add(middle, reach)};
}

vec3s body_top(const Body *body, float x, float y) {
    float z = body->shape == SOLID_BALL   ? body->half.x
              : body->shape == SOLID_RAMP ? body->height * (y / body->half.y + 1) / 2
                                          : body->height;
    return pose_point(&body->pose, VEC3(x, y, z));
}
