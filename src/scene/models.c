#include "scene/models.h"

#define ROUGHNESS 0.6F      /* of the sides that a smooth shape has */
#define WORTH_ROUGHING 0.8F /* of the triangles, at most, or the twin is dropped */

static Model measure(const Mesh *mesh, Triangles triangles) {
    Model model = {triangles, triangles};
    if (triangles.count == 0) return model;
    const uint32_t *first = mesh->indices + triangles.first, *end = first + triangles.count;
    Bounds box = bounds_round(mesh->vertices[*first].position, 0);
    float twice_area = 0;
    for (const uint32_t *at = first; at < end; at += 3) {
        vec3s corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = mesh->vertices[at[i]].position;
            box = bounds_join(box, bounds_round(corners[i], 0));
        }
        twice_area += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                                     glms_vec3_sub(corners[2], corners[0])));
    }
    model.grain = sqrtf(3 * twice_area / (float)triangles.count);
    model.center = glms_vec3_center(box.low, box.high);
    for (const uint32_t *at = first; at < end; at++)
        model.radius =
            glm_max(model.radius, glms_vec3_distance(model.center, mesh->vertices[*at].position));
    return model;
}

void models_finish(Models *models, int model) {
    Triangles added = {models->finished_indices,
                       models->mesh.index_count - models->finished_indices};
    Model *item = &models->items[model];
    if (!models->roughing) *item = measure(&models->mesh, added);
    if ((float)added.count < WORTH_ROUGHING * (float)item->fine.count) item->rough = added;
    if (models->roughing && item->rough.first != added.first) {
        models->mesh.index_count = models->finished_indices;
        models->mesh.vertex_count = models->finished_vertices;
    }
    models->finished_indices = models->mesh.index_count;
    models->finished_vertices = models->mesh.vertex_count;
}

void models_add(Models *models, int model, const Part *parts, int count) {
    mesh_add_parts(&models->mesh, POSE_ORIGIN, parts, count);
    models_finish(models, model);
}

static bool has_own_model(const Solid *solid) {
    return solid->role & (ROLE_PLATFORM | ROLE_GATE);
}

ModelNumbers models_number(Arena *arena, const Course *course) {
    ModelNumbers numbers = {NAMED_MODELS, ARENA_NEW(arena, int, course->solid_count)};
    for (int i = 0; i < course->solid_count; i++)
        if (has_own_model(&course->solids[i])) numbers.of_solid[i] = numbers.count++;
    return numbers;
}

static void add_named(Models *models, Theme theme) {
    models_add_nature(models, theme);
    models_add_heavens(models, palette_of(theme));
    models_add_fixtures(models, palette_of(theme));
    models_add_characters(models);
}

Models models_build(Arena *arena, Arena *mesh_arena, const Course *course, float detail) {
    Models models = {{mesh_arena, detail},
                     ARENA_NEW(arena, Model, NAMED_MODELS + course->solid_count)};
    const Palette *palette = palette_of(course->level->theme);
    add_named(&models, course->level->theme);
    for (int i = 0, model = NAMED_MODELS; i < course->solid_count; i++) {
        if (!has_own_model(&course->solids[i])) continue;
        models_add_platform(&models, palette, &course->solids[i]);
        models_finish(&models, model++);
    }
    models.roughing = true;
    models.mesh.detail *= ROUGHNESS;
    add_named(&models, course->level->theme);
    return models;
}
