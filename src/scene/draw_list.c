#include "scene/draw_list.h"

#define SHADOW_REACH 6.0F /* m that a shadow may fall from its caster, plus that one's altitude */

static Glows glows_create(Arena *arena) {
    return (Glows){ARENA_NEW(arena, GlowVertex, MAX_GLOW_VERTICES),
                   ARENA_NEW(arena, uint16_t, MAX_GLOW_INDICES)};
}

DrawList draw_list_create(Arena *arena, bool shadow_mapped) {
    DrawList list = {
        .shadow_mapped = shadow_mapped,
        .instances = ARENA_NEW(arena, Instance, MAX_INSTANCES + 1), /* the last takes any excess */
        .under_water = glows_create(arena),
        .over_water = glows_create(arena),
    };
    for (int i = 0; i < GROUND_STYLES; i++)
        list.ground[i].indices = ARENA_NEW(arena, uint32_t, MAX_GROUND_INDICES);
    return list;
}

void draw_list_start(DrawList *list, const View *view) {
    list->view = view;
    for (int i = 0; i < GROUND_STYLES; i++) list->ground[i].count = 0;
    list->instance_count = 0;
    list->player_hidden = list->player_wet = false;
    list->under_water.vertex_count = list->under_water.index_count = 0;
    list->over_water.vertex_count = list->over_water.index_count = 0;
}

bool draw_list_wants(const DrawList *list, int planet, vec3s center, float radius) {
    const View *view = list->view;
    if (list->shadow_mapped)
        radius +=
            SHADOW_REACH + glm_max(planet_altitude(&view->course->planets[planet], center), 0);
    return view_sees(view, planet, center, radius);
}

Instance *draw_model(DrawList *list, int model, int planet, Pose pose, vec3s tint) {
    Instance *instance = &list->instances[list->instance_count];
    *instance =
        (Instance){pose, rgba(tint, 1), (uint8_t)planet,
                   .layer = model < NAMED_MODELS ? LAYER_WORLD : LAYER_MASONRY, .model = model};
    list->instance_count = int_min(list->instance_count + 1, MAX_INSTANCES);
    return instance;
}

void instance_fade(Instance *instance, float opacity) {
    instance->tint.alpha = share_byte(opacity);
    if (instance->tint.alpha < UINT8_MAX) instance->layer = LAYER_FADED;
}
