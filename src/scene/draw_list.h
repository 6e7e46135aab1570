/* What one viewpoint sees of a scene, ready for a renderer. It is filled afresh for each picture,
 * and whatever does not fit is left out. */
#pragma once

#include "scene/ground_paint.h"
#include "scene/models.h"
#include "scene/view.h"

/* In the order in which they are drawn. */
typedef enum Layer {
    LAYER_MASONRY, /* platforms and gates, which alone have a pattern */
    LAYER_WORLD,
    LAYER_PLAYER,
    LAYER_FADED,
    LAYER_COUNT,
} Layer;

/* Clouds and far globes have this for a planet. */
enum { SKY_PLANET = MAX_PLANETS };

typedef struct Instance {
    Pose pose;
    Rgba tint;      /* alpha counts only in LAYER_FADED */
    uint8_t planet; /* whose sun lights it */
    uint8_t haze;   /* how far it fades into the sky */
    uint8_t layer;
    uint8_t shine; /* how far the whole of it takes the tint, and glows */
    int model;
} Instance;

/* Unlit, see-through triangles. */
typedef struct GlowVertex {
    vec3s position;
    Rgba color; /* premultiplied, so with no alpha it adds light */
} GlowVertex;

typedef struct Glows {
    GlowVertex *vertices;
    uint16_t *indices;
    int vertex_count, index_count;
} Glows;

typedef struct GroundTriangles {
    uint32_t *indices; /* of the ground mesh's vertices */
    int count;
} GroundTriangles;

enum {
    MAX_INSTANCES = 2 * MAX_OBJECTS + 4096,
    MAX_GLOW_VERTICES = 32768,
    MAX_GLOW_INDICES = 6 * MAX_GLOW_VERTICES,
    MAX_GROUND_INDICES = 3 * 256 * 1024, /* of one style */
};

typedef struct DrawList {
    const View *view;
    bool shadow_mapped; /* the renderer casts shadows, also from things just out of the picture */

    GroundTriangles ground[GROUND_STYLES];

    Instance *instances;
    int instance_count;
    bool player_hidden; /* something stands before the player, whose outline should show */
    bool player_wet;    /* water does, through which the player should show */

    Glows under_water, over_water; /* drawn before the water, and after it */
} DrawList;

DrawList draw_list_create(Arena *arena, bool shadow_mapped);

/* Empties it. The view must last until the list has been drawn. */
void draw_list_start(DrawList *list, const View *view);

/* Whether a ball, or its shadow, may show. */
bool draw_list_wants(const DrawList *list, int planet, vec3s center, float radius);

/* Adds a solid instance to the world, and returns it for any changes. */
Instance *draw_model(DrawList *list, int model, int planet, Pose pose, vec3s tint);

/* Makes an instance see-through, if `opacity` is below 1. */
void instance_fade(Instance *instance, float opacity);
