#include "render/ground_programs.h"

#include "render/shader.h"
#include "scene/palette.h"

#include <glad/gl.h>

enum { LEAST_VERTICES = 150 };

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

static bool start(GroundPrograms *programs, Quality quality, Theme theme, Error *error) {
    *programs = (GroundPrograms){quality, theme};
    programs->styles[GROUND_MIXED] = load(programs, GROUND_MIXED, error);
    return programs->styles[GROUND_MIXED];
}

bool ground_programs_create(GroundPrograms *programs, Quality quality, Error *error) {
    return start(programs, quality, THEME_MEADOW, error);
}

void ground_programs_destroy(const GroundPrograms *programs) {
    for (int i = 0; i < COUNT_OF(programs->styles); i++) glDeleteProgram(programs->styles[i]);
}

void ground_programs_prepare(GroundPrograms *programs, const GroundMesh *mesh) {
    Error ignored;
    GroundPrograms fresh;
    Theme theme = mesh->course->level->theme;
    if (theme != programs->theme && start(&fresh, programs->quality, theme, &ignored)) {
        ground_programs_destroy(programs);
        *programs = fresh;
    }
    /* A style that covers little would save less time than its program takes memory. */
    int counts[GROUND_SUBMERGED + 1] = {[GROUND_SUBMERGED] =
                                            mesh->course->water_count > 0 ? LEAST_VERTICES : 0};
    for (int i = 0; i < mesh->vertex_count; i++) counts[mesh->vertices[i].style]++;
    for (int style = 0; style < COUNT_OF(counts); style++)
        if (counts[style] >= LEAST_VERTICES && !programs->styles[style])
            programs->styles[style] = load(programs, style, &ignored);
}

void ground_programs_use(const GroundPrograms *programs, int style) {
    glUseProgram(programs->styles[programs->styles[style] ? style : GROUND_MIXED]);
}
