#include "render/passes.h"

#include "render/shader.h"

#include <glad/gl.h>
#include <string.h>

static const struct {
    const char *name;
    Quality least;
} PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_MODEL] = {"model"},
    [PROGRAM_SKY] = {"sky"},
    [PROGRAM_GLOW] = {"glow"},
    [PROGRAM_CASTER] = {"caster", QUALITY_MEDIUM},
    [PROGRAM_DEVELOP] = {"develop", QUALITY_HIGH},
};

static GLuint load(const char *name, const char *defines, Error *error) {
    GLuint program = shader_load(name, defines, error);
    if (program) shader_set_texture(program, "shadow_map", UNIT_SHADOWS);
    return program;
}

static const char *with_color(Arena *arena, const char *defines, const char *name, vec3s color) {
    Rgba bytes = rgba(color, 1);
    return arena_format(arena, "%s\n#define %s (vec3(%d, %d, %d) / 255.0)", defines, name,
                        bytes.red, bytes.green, bytes.blue);
}

/* The ground's colours are constants, because a software renderer reads each uniform again for
 * every few pixels, and that would take longer than all the arithmetic. */
static GLuint load_ground(Arena *arena, Quality quality, const Palette *palette, GroundStyle style,
                          Error *error) {
    const char *defines = arena_format(arena, "%s\n#define STYLE %d\n#define FINE_SHARPNESS %d.0",
                                       shader_defines(quality), style, FINE_SHARPNESS);
    defines = with_color(arena, defines, "GRASS", palette->surfaces[SURFACE_GRASS]);
    defines = with_color(arena, defines, "SAND", palette->surfaces[SURFACE_SAND]);
    defines = with_color(arena, defines, "ROCK", palette->surfaces[SURFACE_ROCK]);
    defines = with_color(arena, defines, "ICE", palette->surfaces[SURFACE_ICE]);
    defines = with_color(arena, defines, "HIGH_GRASS", palette->high_grass);
    defines = with_color(arena, defines, "CLIFF", palette->cliff);
    defines = with_color(arena, defines, "SHALLOWS", palette->water_shallow);
    defines = with_color(arena, defines, "SUNLIGHT", palette->sunlight);
    return load("ground", with_color(arena, defines, "SHADE", palette->shade), error);
}

static void delete_grounds(const unsigned *grounds) {
    for (int i = 0; i < GROUND_STYLES; i++) glDeleteProgram(grounds[i]);
}

/* After a failure the old ones stay. */
static bool load_grounds(Passes *passes, Theme theme, Error *error) {
    Arena arena = {0};
    unsigned grounds[GROUND_STYLES] = {0};
    bool loaded = true;
    for (GroundStyle style = 0; loaded && style < GROUND_STYLES; style++) {
        grounds[style] = load_ground(&arena, passes->quality, palette_of(theme), style, error);
        loaded = grounds[style];
    }
    arena_free(&arena);
    delete_grounds(loaded ? passes->grounds : grounds);
    if (!loaded) return false;
    memcpy(passes->grounds, grounds, sizeof grounds);
    passes->theme = theme;
    return true;
}

static bool load_programs(Passes *passes, Quality quality, Error *error) {
    for (int i = 0; i < PROGRAM_COUNT && PROGRAMS[i].least <= quality; i++) {
        passes->programs[i] = load(PROGRAMS[i].name, shader_defines(quality), error);
        if (!passes->programs[i]) return false;
    }
    passes->outline_uniform = glGetUniformLocation(passes->programs[PROGRAM_MODEL], "outline");
    return load_grounds(passes, THEME_MEADOW, error);
}

bool passes_create(Passes *passes, Quality quality, Error *error) {
    *passes = (Passes){.quality = quality};
    if (load_programs(passes, quality, error)) passes->water = water_pass_create(quality, error);
    if (passes->water) passes->ribbons = ribbon_pass_create(quality, error);
    if (!passes->ribbons) passes_destroy(passes);
    return passes->ribbons;
}

void passes_destroy(const Passes *passes) {
    for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(passes->programs[i]);
    delete_grounds(passes->grounds);
    water_pass_destroy(passes->water);
    ribbon_pass_destroy(passes->ribbons);
}

void passes_set_scene(Passes *passes, const Scene *scene) {
    /* This fails only if the files have been broken since, which reloading them reports. */
    Error ignored;
    Theme theme = scene->stage.course->level->theme;
    if (theme != passes->theme) load_grounds(passes, theme, &ignored);
    water_pass_set_scene(passes->water, scene->water);
    ribbon_pass_set_scene(passes->ribbons, scene->ribbons);
}
