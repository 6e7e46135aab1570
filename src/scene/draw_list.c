#include "scene/draw_list.h"

#include <string.h>

#define SHADOW_REACH 6.0F /* m that a shadow may fall from what casts it, and still be drawn */

static Glows glows_create(Arena *arena) {
    return (Glows){ARENA_NEW(arena, GlowVertex, MAX_GLOW_VERTICES),
                   ARENA_NEW(arena, uint16_t, MAX_GLOW_INDICES)};
}

DrawList draw_list_create(Arena *arena, bool shadow_mapped) {
    DrawList list = {
        .shadow_mapped = shadow_mapped,
        .instances = ARENA_NEW(arena, Instance, MAX_INSTANCES),
        .unsorted = ARENA_NEW(arena, Instance, MAX_INSTANCES + 1), /* the last takes any excess */
        .buckets = ARENA_NEW(arena, int, (LAYER_COUNT * MAX_MODELS) + 1),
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
    return view_sees(list->view, planet, center, radius + (list->shadow_mapped ? SHADOW_REACH : 0));
}

Instance *draw_model(DrawList *list, int model, int planet, Pose pose, vec3s tint) {
    Instance *instance = &list->unsorted[list->instance_count];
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

/* A counting sort: qsort may allocate. */
void draw_list_finish(DrawList *list, int model_count) {
    assert(model_count <= MAX_MODELS);
    int bucket_count = LAYER_COUNT * model_count;
    memset(list->buckets, 0, (size_t)(bucket_count + 1) * sizeof *list->buckets);
    const Instance *end = list->unsorted + list->instance_count;
    for (const Instance *item = list->unsorted; item < end; item++)
        list->buckets[item->layer * model_count + item->model + 1]++;
    for (int i = 0; i < bucket_count; i++) list->buckets[i + 1] += list->buckets[i];
    for (const Instance *item = list->unsorted; item < end; item++)
        list->instances[list->buckets[item->layer * model_count + item->model]++] = *item;
}

void draw_list_of_nothing(DrawList *list) {
    draw_list_start(list, NULL);
    for (int i = 0; i < GROUND_STYLES; i++) {
        list->ground[i].count = 3;
        memset(list->ground[i].indices, 0, 3 * sizeof *list->ground[i].indices);
    }
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        list->instances[list->instance_count++] = (Instance){.layer = (uint8_t)layer};
    list->player_hidden = true;
}
