#include "scene/models.h"

void models_finish(Models *models, int model) {
    int first = models->finished_indices;
    models->items[model] = (Model){first, models->mesh.index_count - first};
    models->finished_indices = models->mesh.index_count;
}

void models_add(Models *models, int model, const Part *parts, int count) {
    mesh_add_parts(&models->mesh, POSE_ORIGIN, parts, count);
    models_finish(models, model);
}

Models models_build(Arena *arena, const Course *course, float detail) {
    Models models = {
        .mesh = {arena, detail},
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
    return models;
}
