#include "render/passes.h"

#include "render/shader.h"

#include <glad/gl.h>

static const struct {
    const char *name;
    Quality least;
} PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_GROUND] = {"ground"},
    [PROGRAM_MODEL] = {"model"},
    [PROGRAM_SKY] = {"sky"},
    [PROGRAM_GLOW] = {"glow"},
    [PROGRAM_CASTER] = {"caster", QUALITY_MEDIUM},
    [PROGRAM_DEVELOP] = {"develop", QUALITY_HIGH},
};

static bool load_programs(Passes *passes, Quality quality, Error *error) {
    for (int i = 0; i < PROGRAM_COUNT && PROGRAMS[i].least <= quality; i++) {
        passes->programs[i] = shader_load(PROGRAMS[i].name, shader_defines(quality), error);
        if (!passes->programs[i]) return false;
        shader_set_texture(passes->programs[i], "shadow_map", UNIT_SHADOWS);
    }
    passes->outline_uniform = glGetUniformLocation(passes->programs[PROGRAM_MODEL], "outline");
    return true;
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
    water_pass_destroy(passes->water);
    ribbon_pass_destroy(passes->ribbons);
}

static void set_ground_colors(GLuint program, const Palette *palette) {
    glUseProgram(program);
    glUniform3fv(glGetUniformLocation(program, "surfaces"), SURFACE_COUNT,
                 palette->surfaces[0].raw);
    glUniform3fv(glGetUniformLocation(program, "high_grass"), 1, palette->high_grass.raw);
    glUniform3fv(glGetUniformLocation(program, "cliff_color"), 1, palette->cliff.raw);
}

void passes_set_scene(const Passes *passes, const Scene *scene) {
    set_ground_colors(passes->programs[PROGRAM_GROUND], scene->stage.palette);
    water_pass_set_scene(passes->water, scene->water);
    ribbon_pass_set_scene(passes->ribbons, scene->ribbons);
}
