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

static bool has_own_model(const Solid *solid) {
    return solid->role & (ROLE_PLATFORM | ROLE_GATE);
}

ModelNumbers models_number(Arena *arena, const Course *course) {
    ModelNumbers numbers = {NAMED_MODELS, ARENA_NEW(arena, int, course->solid_count)};
    for (int i = 0; i < course->solid_count; i++)
        if (has_own_model(&course->solids[i])) numbers.of_solid[i] = numbers.count++;
    return numbers;
}

Models models_build(Arena *arena, Arena *mesh_arena, const Course *course, float detail) {
    Models models = {{mesh_arena, detail},
                     ARENA_NEW(arena, Model, NAMED_MODELS + course->solid_count)};
    const Palette *palette = palette_of(course->level->theme);
    models_add_nature(&models, course->level->theme);
    models_add_heavens(&models, palette);
    models_add_fixtures(&models, palette);
    models_add_characters(&models);
    for (int i = 0, model = NAMED_MODELS; i < course->solid_count; i++) {
        if (!has_own_model(&course->solids[i])) continue;
        models_add_platform(&models, palette, &course->solids[i]);
        models_finish(&models, model++);
    }
    return models;
}
