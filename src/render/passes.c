#include "render/passes.h"

#include "render/shader.h"

#include <glad/gl.h>

static const struct {
    const char *name;
    Quality least;
} PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_GROUND + THEME_MEADOW] = {"ground"},
    [PROGRAM_GROUND + THEME_LAGOON] = {"ground"},
    [PROGRAM_GROUND + THEME_MOONS] = {"ground"},
    [PROGRAM_MODEL] = {"model"},
    [PROGRAM_SKY] = {"sky"},
    [PROGRAM_GLOW] = {"glow"},
    [PROGRAM_CASTER] = {"caster", QUALITY_MEDIUM},
    [PROGRAM_DEVELOP] = {"develop", QUALITY_HIGH},
};

static const char *with_color(Arena *arena, const char *defines, const char *name, vec3s color) {
    Rgba bytes = rgba(color, 1);
    return arena_format(arena, "%s\n#define %s (vec3(%d, %d, %d) / 255.0)", defines, name,
                        bytes.red, bytes.green, bytes.blue);
}

/* The ground's colours are constants, because a software renderer reads each uniform again for
 * every few pixels, and that would take longer than all the arithmetic. */
static const char *defines_of(Arena *arena, Program program, Quality quality) {
    const char *defines = shader_defines(quality);
    if (program >= PROGRAM_MODEL) return defines;
    const Palette *palette = palette_of((Theme)(program - PROGRAM_GROUND));
    defines = with_color(arena, defines, "GRASS", palette->surfaces[SURFACE_GRASS]);
    defines = with_color(arena, defines, "SAND", palette->surfaces[SURFACE_SAND]);
    defines = with_color(arena, defines, "ROCK", palette->surfaces[SURFACE_ROCK]);
    defines = with_color(arena, defines, "ICE", palette->surfaces[SURFACE_ICE]);
    defines = with_color(arena, defines, "HIGH_GRASS", palette->high_grass);
    defines = with_color(arena, defines, "CLIFF", palette->cliff);
    defines = with_color(arena, defines, "SUNLIGHT", palette->sunlight);
    return with_color(arena, defines, "SHADE", palette->shade);
}

static bool load_programs(Passes *passes, Quality quality, Error *error) {
    for (Program i = 0; i < PROGRAM_COUNT && PROGRAMS[i].least <= quality; i++) {
        Arena arena = {0};
        passes->programs[i] = shader_load(PROGRAMS[i].name, defines_of(&arena, i, quality), error);
        arena_free(&arena);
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

void passes_set_scene(const Passes *passes, const Scene *scene) {
    water_pass_set_scene(passes->water, scene->water);
    ribbon_pass_set_scene(passes->ribbons, scene->ribbons);
}
