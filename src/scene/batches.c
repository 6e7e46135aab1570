#include "scene/batches.h"

#define LEAST_PIXELS 0.4F /* of a model's radius */
#define FINEST_GRAIN 6.0F /* pixels: the rough triangles stand in for any smaller than this */

typedef enum Order { BY_DISTANCE, BY_KIND, ORDERS } Order;

/* All the platforms of a layer are of one kind, since no two share a model. */
enum { KINDS_IN_LAYER = 2 * (NAMED_MODELS + 1), KEYS = LAYER_COUNT * KINDS_IN_LAYER };

typedef struct Entry {
    int instance;
    uint16_t keys[ORDERS];
    bool rough;
} Entry;

Batches batches_create(Arena *arena) {
    return (Batches){
        .instances = ARENA_NEW(arena, Instance, MAX_INSTANCES),
        .items = ARENA_NEW(arena, Batch, MAX_INSTANCES),
        .entries = {ARENA_NEW(arena, Entry, MAX_INSTANCES), ARENA_NEW(arena, Entry, MAX_INSTANCES)},
    };
}

static float longest_axis(const Pose *pose) {
    return sqrtf(glm_max(glm_max(glms_vec3_norm2(pose->right), glms_vec3_norm2(pose->forward)),
                         glms_vec3_norm2(pose->up)));
}

/* A hidden player shows as an outline. Nothing in the sky casts a shadow. */
static bool may_show(const DrawList *list, const Instance *instance, vec3s center, float radius) {
    const View *view = list->view;
    bool outlined = instance->layer == LAYER_PLAYER && list->player_hidden;
    if (outlined && view_frames(view, center, radius)) return true;
    bool in_sky = instance->planet == SKY_PLANET;
    if (list->shadow_mapped && !in_sky)
        return draw_list_wants(list, instance->planet, center, radius);
    return view_sees(view, in_sky ? view->planet : instance->planet, center, radius) &&
           !view_hills_hide(view, center, radius);
}

/* False if the instance does not show. */
static bool make_entry(Entry *entry, const DrawList *list, const Model *library, int index) {
    const View *view = list->view;
    const Instance *instance = &list->instances[index];
    const Model *model = &library[instance->model];
    vec3s center = pose_point(&instance->pose, model->center);
    float scale = longest_axis(&instance->pose), radius = model->radius * scale;
    float distance = glm_max(glms_vec3_distance(center, view->viewpoint.eye), view->near);
    float pixel = view->pixel * distance;
    if (radius < LEAST_PIXELS * pixel || !may_show(list, instance, center, radius)) return false;

    bool rough = model->grain * scale < FINEST_GRAIN * pixel;
    int kind = instance->model < NAMED_MODELS ? 2 * instance->model + rough : 2 * NAMED_MODELS;
    float remoteness = glm_min(8 * sqrtf(distance), KEYS - 1);
    *entry = (Entry){
        index, {(uint16_t)remoteness, (uint16_t)(instance->layer * KINDS_IN_LAYER + kind)}, rough};
    return true;
}

/* A counting sort, which keeps equals in their order. qsort may allocate. */
static void sort(Entry *sorted, const Entry *entries, int count, Order order) {
    int starts[KEYS + 1] = {0};
    for (int i = 0; i < count; i++) starts[entries[i].keys[order] + 1]++;
    for (int key = 0; key < KEYS; key++) starts[key + 1] += starts[key];
    for (int i = 0; i < count; i++) sorted[starts[entries[i].keys[order]]++] = entries[i];
}

static void add_instance(Batches *batches, const Instance *instance, Triangles triangles) {
    const Batch *last = &batches->items[int_max(batches->count - 1, 0)];
    if (batches->count == 0 || last->layer != instance->layer ||
        last->triangles.first != triangles.first)
        batches->items[batches->count++] =
            (Batch){instance->layer, triangles, batches->instance_count};
    batches->items[batches->count - 1].count++;
    batches->instances[batches->instance_count++] = *instance;
}

void batches_gather(Batches *batches, const DrawList *list, const Model *library) {
    Entry *entries = batches->entries[0], *spare = batches->entries[1];
    int count = 0;
    for (int i = 0; i < list->instance_count; i++)
        count += make_entry(&entries[count], list, library, i);
    sort(spare, entries, count, BY_DISTANCE);
    sort(entries, spare, count, BY_KIND);

    batches->count = batches->instance_count = 0;
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        const Instance *instance = &list->instances[entry->instance];
        const Model *model = &library[instance->model];
        add_instance(batches, instance, entry->rough ? model->rough : model->fine);
    }
}
