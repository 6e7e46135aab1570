#include "render/ground_programs.h"

#include "render/shader.h"
#include "scene/palette.h"

#include <glad/gl.h>

static GLuint load(const GroundPrograms *programs, int style, Error *error) {
    const Palette *palette = palette_of(programs->theme);
    const struct {
        const char *name;
        vec3s color;
    } colors[] = {
        {"GRASS", palette->surfaces[SURFACE_GRASS]},
        {"SAND", palette->surfaces[SURFACE_SAND]},
        {"ROCK", palette->surfaces[SURFACE_ROCK]},
        {"ICE", palette->surfaces[SURFACE_ICE]},
        {"HIGH_GRASS", palette->high_grass},
        {"CLIFF", palette->cliff},
        {"SHALLOWS", palette->water_shallow},
        {"SUNLIGHT", palette->sunlight},
        {"SHADE", palette->shade},
        {"HAZE", palette_haze(palette)},
    };
    Arena arena = {0};
    const char *defines =
        arena_format(&arena, "%s\n#define STYLE %d", shader_defines(programs->quality), style);
    for (int i = 0; i < COUNT_OF(colors); i++) {
        Rgba bytes = rgba(colors[i].color, 1);
        defines = arena_format(&arena, "%s\n#define %s (vec3(%d, %d, %d) / 255.0)", defines,
                               colors[i].name, bytes.red, bytes.green, bytes.blue);
    }
    GLuint program = shader_load("ground", defines, error);
    arena_free(&arena);
    if (program) shader_set_texture(program, "shadow_map", UNIT_SHADOWS);
    return program;
}

bool ground_programs_create(GroundPrograms *programs, Quality quality, Error *error) {
    *programs = (GroundPrograms){quality, THEME_MEADOW};
    programs->proven = programs->styles[GROUND_MIXED] = load(programs, GROUND_MIXED, error);
    return programs->proven;
}

static void delete_styles(const GroundPrograms *programs) {
    for (int i = 0; i < COUNT_OF(programs->styles); i++)
        if (programs->styles[i] != programs->proven) glDeleteProgram(programs->styles[i]);
}

void ground_programs_destroy(const GroundPrograms *programs) {
    delete_styles(programs);
    glDeleteProgram(programs->proven);
}

void ground_programs_use(GroundPrograms *programs, Theme theme, int style) {
    if (theme != programs->theme) {
        delete_styles(programs);
        *programs = (GroundPrograms){programs->quality, theme, .proven = programs->proven};
    }
    GLuint *program = &programs->styles[style];
    if (!*program && !programs->spoilt) {
        Error ignored;
        *program = load(programs, style, &ignored);
        programs->spoilt = !*program;
    }
    glUseProgram(*program ? *program : programs->proven);
}
