#include "scene/glow.h"

static void add_quad(Glows *glows, int above, int below, int step) {
    const int corners[] = {above, below, below + step, above, below + step, above + step};
    for (int i = 0; i < COUNT_OF(corners); i++)
        glows->indices[glows->index_count++] = (uint16_t)corners[i];
}

GlowVertex *glow_sheet(Glows *glows, int rows, int columns, bool closed) {
    int first = glows->vertex_count;
    if (first + rows * columns > MAX_GLOW_VERTICES) return NULL;
    glows->vertex_count += rows * columns;
    for (int row = 1; row < rows; row++) {
        int start = first + row * columns, last = start + columns - 1;
        for (int at = start; at < last; at++) add_quad(glows, at - columns, at, 1);
        if (closed) add_quad(glows, last - columns, last, 1 - columns);
    }
    assert(glows->index_count <= MAX_GLOW_INDICES);
    return glows->vertices + first;
}

void glow_rings(Glows *glows, Pose pose, const GlowRing *rings, int count, int sides) {
    GlowVertex *vertices = glow_sheet(glows, count, sides, true);
    for (int side = 0; vertices && side < sides; side++) {
        vec3s rim = pose_rim(&pose, TAU * (float)side / (float)sides, 1);
        for (int i = 0; i < count; i++)
            vertices[i * sides + side] =
                (GlowVertex){glms_vec3_lerp(pose.position, rim, rings[i].radius), rings[i].color};
    }
}

Pose glow_facing(const View *view, vec3s center, float radius) {
    const Viewpoint *eye = &view->viewpoint;
    return pose_scaled((Pose){center, view->right, eye->up, glms_vec3_negate(eye->forward)},
                       radius);
}

void glow_spot(Glows *glows, Pose pose, Rgba color) {
    Rgba faint = {color.red / 4, color.green / 4, color.blue / 4, color.alpha / 4};
    const GlowRing rings[] = {{0, color}, {0.5F, faint}, {1, CLEAR}};
    glow_rings(glows, pose, rings, COUNT_OF(rings), 10);
}

void glow_sparkle(Glows *glows, Pose pose, Rgba color) {
    const float waist = 0.26F;
    /* Two thin lozenges, crossed. */
    for (int upright = 0; upright < 2; upright++) {
        Pose lozenge = pose_stretched(pose, upright ? waist : 1, upright ? 1 : waist, 1);
        const vec3s corners[] = {VEC3(1, 0, 0), VEC3(0, 1, 0), VEC3(0, -1, 0), VEC3(-1, 0, 0)};
        GlowVertex *vertices = glow_sheet(glows, 2, 2, false);
        for (int i = 0; vertices && i < COUNT_OF(corners); i++)
            vertices[i] = (GlowVertex){pose_point(&lozenge, corners[i]), color};
    }
}

void glow_streak(Glows *glows, const View *view, const StreakPoint *points, int count) {
    GlowVertex *vertex = glow_sheet(glows, count, 3, false);
    for (int i = 0; vertex && i < count; i++) {
        vec3s middle = points[i].position;
        vec3s along = glms_vec3_sub(points[int_min(i + 1, count - 1)].position,
                                    points[int_max(i - 1, 0)].position);
        vec3s across = glms_vec3_cross(along, glms_vec3_sub(view->viewpoint.eye, middle));
        across = vec3_unit_or(across, view->right);
        *vertex++ = (GlowVertex){vec3_step(middle, across, -points[i].width), CLEAR};
        *vertex++ = (GlowVertex){middle, points[i].color};
        *vertex++ = (GlowVertex){vec3_step(middle, across, points[i].width), CLEAR};
    }
}
