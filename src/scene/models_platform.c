/* A platform or a gate: its outline, stacked into a top, a border, a lip and walls. */
#include "scene/models.h"

enum { MAX_CORNERS = 160 };

#define BORDER 0.16F           /* m round the top */
#define LIP 0.24F              /* m down the side */
#define BEVEL 0.04F            /* m; any more, and feet would be seen to stand on air */
#define STRIPE 0.45F           /* m between the stripes of one that moves */
#define ROUNDNESS_ERROR 0.018F /* m */
#define DECAL 0.015F           /* m over a face */

typedef struct Outline {
    vec3s corners[MAX_CORNERS];
    int count;
} Outline;

static float top_at(const Body *body, float forward) {
    if (body->shape != SOLID_RAMP) return body->height;
    return body->height * (forward + body->half.y) / (2 * body->half.y);
}

static int sides_round(float radius) {
    return int_clamp((int)ceilf(PI * sqrtf(radius / (4 * ROUNDNESS_ERROR))), 12, MAX_CORNERS);
}

/* The outline drawn in by `inset`, at `drop` under the top but never under the foot. */
static Outline outline_of(const Body *body, float inset, float drop) {
    bool round = body->shape == SOLID_CYLINDER;
    Outline outline = {.count = round ? sides_round(body->half.x) : 4};
    /* A round one's corners are as far outside the circle as its sides are inside. */
    float reach = round ? 2 / (1 + cosf(PI / (float)outline.count)) : GLM_SQRT2f;
    float x = glm_max(body->half.x - inset, body->half.x / 2);
    float y = round ? x : glm_max(body->half.y - inset, body->half.y / 2);
    for (int i = 0; i < outline.count; i++) {
        float angle = TAU * ((float)i + 0.5F) / (float)outline.count;
        vec3s *corner = &outline.corners[i];
        *corner = VEC3(x * reach * cosf(angle), y * reach * sinf(angle), 0);
        corner->z = glm_max(top_at(body, corner->y) - drop, -body->footing);
    }
    return outline;
}

static void add_band(Mesh *mesh, const Outline *low, const Outline *high, vec3s color,
                     unsigned finish) {
    for (int i = 0; i < low->count; i++) {
        int next = (i + 1) % low->count;
        const vec3s corners[] = {low->corners[i], low->corners[next], high->corners[next],
                                 high->corners[i]};
        mesh_add_polygon(mesh, corners, 4, color, finish);
    }
}

static void add_striped_band(Mesh *mesh, const Outline *low, const Outline *high) {
    enum { MOST_PAIRS = 12 }; /* along a side */
    for (int i = 0; i < low->count; i++) {
        int next = (i + 1) % low->count;
        float length = glms_vec3_distance(low->corners[i], low->corners[next]);
        int stripes = 2 * int_clamp((int)(length / STRIPE / 2), 1, MOST_PAIRS);
        for (int stripe = 0; stripe < stripes; stripe++) {
            float from = (float)stripe / (float)stripes, to = (float)(stripe + 1) / (float)stripes;
            const vec3s corners[] = {glms_vec3_lerp(low->corners[i], low->corners[next], from),
                                     glms_vec3_lerp(low->corners[i], low->corners[next], to),
                                     glms_vec3_lerp(high->corners[i], high->corners[next], to),
                                     glms_vec3_lerp(high->corners[i], high->corners[next], from)};
            mesh_add_polygon(mesh, corners, 4, stripe % 2 ? CHARCOAL : GOLD, 0);
        }
    }
}

static void add_underside(Mesh *mesh, const Outline *foot, vec3s color) {
    vec3s corners[MAX_CORNERS];
    for (int i = 0; i < foot->count; i++) corners[i] = foot->corners[foot->count - 1 - i];
    mesh_add_polygon(mesh, corners, foot->count, color, PATTERNED);
}

/* On the four walls of a gate, and on the top of a platform. */
static void add_emblems(Mesh *mesh, const Solid *solid) {
    const Body *body = &solid->body;
    int switch_index = __builtin_ctz(solid->switches);
    for (int i = 0; i < 4 && solid->role == ROLE_GATE; i++) {
        float out = i % 2 ? body->half.x : body->half.y, wide = i % 2 ? body->half.y : body->half.x;
        Pose wall = pose_pitched(pose_moved(pose_spoke(i, 4), 0, -out, body->height / 2), PI / 2);
        float radius = glm_min(0.6F * glm_min(wide, body->height / 2), 1.2F);
        if (radius > 0.25F) mesh_add_emblem(mesh, pose_scaled(wall, radius), switch_index);
    }
    if (solid->role == ROLE_GATE || body->shape == SOLID_RAMP) return;
    float radius =
        0.4F * (body->shape == SOLID_BOX ? glm_min(body->half.x, body->half.y) : body->half.x);
    mesh_add_emblem(
        mesh,
        pose_stretched(pose_moved(POSE_ORIGIN, 0, 0, body->height), radius, radius, 10 * DECAL),
        switch_index);
}

typedef struct Livery {
    vec3s top, border, walls;
} Livery;

static Livery livery_of(const Palette *palette, const Solid *solid) {
    vec3s top = palette->surfaces[solid->surface];
    if (solid->role == ROLE_GATE) {
        vec3s color =
            solid->switches ? emblem_color(__builtin_ctz(solid->switches)) : palette->boulder;
        return (Livery){color, palette->trim, glms_vec3_lerp(color, WHITE, 0.15F)};
    }
    switch (solid->surface) {
    case SURFACE_GRASS: return (Livery){top, palette->high_grass, palette->cliff};
    case SURFACE_SAND:
        return (Livery){top, palette->trim, glms_vec3_lerp(top, palette->cliff, 0.5F)};
    case SURFACE_ICE: return (Livery){top, WHITE, RGB(0x8fd3f7)};
    default:
        return (Livery){glms_vec3_lerp(palette->platform, palette->trim, 0.42F), palette->trim,
                        palette->platform};
    }
}

void models_add_platform(Models *models, const Palette *palette, const Solid *solid) {
    Mesh *mesh = &models->mesh;
    const Body *body = &solid->body;
    Livery livery = livery_of(palette, solid);
    Outline top = outline_of(body, BORDER, 0), edge = outline_of(body, 0, BEVEL);
    Outline lip = outline_of(body, 0, LIP), foot = outline_of(body, 0, INFINITY);

    mesh_add_polygon(mesh, top.corners, top.count, livery.top, PATTERNED);
    enum { MOST_VERTICES = 500 * 1000 }; /* after which there is no room for stripes */
    if (solid->moves && solid->role == ROLE_PLATFORM && mesh->vertex_count < MOST_VERTICES) {
        add_striped_band(mesh, &edge, &top);
        add_striped_band(mesh, &lip, &edge);
    } else {
        add_band(mesh, &edge, &top, livery.border, 0);
        add_band(mesh, &lip, &edge, livery.border, 0);
    }
    add_band(mesh, &foot, &lip, livery.walls, PATTERNED);
    add_underside(mesh, &foot, livery.walls);
    if (solid->switches) add_emblems(mesh, solid);
}
