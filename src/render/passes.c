#include "render/passes.h"

#include "render/shader.h"

#include <glad/gl.h>

static const struct {
    const char *name, *defines;
    Quality least;
} PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_MODEL] = {"model", ""},
    [PROGRAM_MASONRY] = {"model", "#define MASONRY"},
    [PROGRAM_SKY] = {"sky", ""},
    [PROGRAM_GLOW] = {"glow", ""},
    [PROGRAM_CASTER] = {"caster", "", QUALITY_MEDIUM},
    [PROGRAM_DEVELOP] = {"develop", "", QUALITY_HIGH},
};

static bool load_programs(Passes *passes, Quality quality, Error *error) {
    for (int i = 0; i < PROGRAM_COUNT && PROGRAMS[i].least <= quality; i++) {
        Arena arena = {0};
        const char *defines =
            arena_format(&arena, "%s\n%s", shader_defines(quality), PROGRAMS[i].defines);
        passes->programs[i] = shader_load(PROGRAMS[i].name, defines, error);
        arena_free(&arena);
        if (!passes->programs[i]) return false;
        shader_set_texture(passes->programs[i], "shadow_map", UNIT_SHADOWS);
    }
    passes->outline_uniform = glGetUniformLocation(passes->programs[PROGRAM_MODEL], "outline");
    return ground_programs_create(&passes->grounds, quality, error);
}

bool passes_create(Passes *passes, Quality quality, Error *error) {
    *passes = (Passes){0};
    if (load_programs(passes, quality, error)) passes->water = water_pass_create(quality, error);
    if (passes->water) passes->ribbons = ribbon_pass_create(quality, error);
    if (!passes->ribbons) passes_destroy(passes);
    return passes->ribbons;
}

void passes_destroy(const Passes *passes) {
    for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(passes->programs[i]);
    ground_programs_destroy(&passes->grounds);
    water_pass_destroy(passes->water);
    ribbon_pass_destroy(passes->ribbons);
}

void passes_set_scene(Passes *passes, const Scene *scene) {
    ground_programs_set_theme(&passes->grounds, scene->stage.course->level->theme);
    water_pass_set_scene(passes->water, scene->water);
    ribbon_pass_set_scene(passes->ribbons, scene->ribbons);
    shader_release_compiler();
}
