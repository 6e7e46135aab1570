#include "scene/models.h"

#include <string.h>

void models_finish(Models *models, int model) {
    int first = models->finished_indices;
    models->items[model] = (Model){first, models->mesh.index_count - first};
    models->finished_indices = models->mesh.index_count;
}

void models_add(Models *models, int model, const Part *parts, int count) {
    mesh_add_parts(&models->mesh, POSE_ORIGIN, parts, count);
    models_finish(models, model);
}

/* A list that grows leaves its smaller selves behind, so the mesh is made elsewhere and moved in.
 */
static void move_mesh(Mesh *mesh, Arena *arena) {
    size_t vertices = (size_t)mesh->vertex_count * sizeof *mesh->vertices;
    size_t indices = (size_t)mesh->index_count * sizeof *mesh->indices;
    mesh->vertices = memcpy(arena_allocate(arena, vertices, 1), mesh->vertices, vertices);
    mesh->indices = memcpy(arena_allocate(arena, indices, 1), mesh->indices, indices);
    arena_free(mesh->arena);
    mesh->arena = NULL;
}

Models models_build(Arena *arena, const Course *course, float detail) {
    Arena workshop = {0};
    Models models = {
        .mesh = {&workshop, detail},
        .items = ARENA_NEW(arena, Model, NAMED_MODELS + course->solid_count),
        .count = NAMED_MODELS,
        .of_solid = ARENA_NEW(arena, int, course->solid_count),
    };
    const Palette *palette = palette_of(course->level->theme);
    models_add_nature(&models, course->level->theme);
    models_add_heavens(&models, palette);
    models_add_fixtures(&models, palette);
    models_add_characters(&models);
    for (int i = 0; i < course->solid_count; i++) {
        if (!(course->solids[i].role & (ROLE_PLATFORM | ROLE_GATE))) continue;
        models_add_platform(&models, palette, &course->solids[i]);
        models.of_solid[i] = models.count;
        models_finish(&models, models.count++);
    }
    move_mesh(&models.mesh, arena);
    return models;
}
