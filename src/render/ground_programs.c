#include "render/ground_programs.h"

#include "render/shader.h"
#include "scene/palette.h"

#include <glad/gl.h>
#include <stdio.h>

#define STYLE(name) (1U << GROUND_##name)

/* A style is drawn by the first that can. Each takes memory, and time at every start. */
static const struct {
    GroundStyle style;
    bool submerged;
    unsigned draws;
} PROGRAMS[GROUND_PROGRAMS] = {
    {GROUND_GRASS, false, STYLE(GRASS) | STYLE(ROCK)},
    {GROUND_SAND, false, STYLE(SAND) | STYLE(ICE)},
    {GROUND_SEABED, false, STYLE(SEABED)},
    {GROUND_MIXED, false, ~0U},
    {GROUND_SEABED, true, STYLE(SEABED) | STYLE(SAND) | STYLE(ICE)},
    {GROUND_MIXED, true, ~0U},
};

bool ground_programs_create(GroundPrograms *programs, Quality quality, Error *error) {
    *programs = (GroundPrograms){0};
    for (int i = 0; i < GROUND_PROGRAMS; i++) {
        if (quality > QUALITY_LOW && PROGRAMS[i].style != GROUND_MIXED) continue;
        char defines[128];
        snprintf(defines, sizeof defines, "%s\n#define STYLE %d\n#define SUBMERGED %d",
                 shader_defines(quality), PROGRAMS[i].style, PROGRAMS[i].submerged);
        programs->programs[i] = shader_load("ground", defines, error);
        if (!programs->programs[i]) return false;
        shader_set_texture(programs->programs[i], "shadow_map", UNIT_SHADOWS);
    }
    return true;
}

void ground_programs_destroy(const GroundPrograms *programs) {
    for (int i = 0; i < GROUND_PROGRAMS; i++) glDeleteProgram(programs->programs[i]);
}

void ground_programs_set_theme(const GroundPrograms *programs, Theme theme) {
    const Palette *palette = palette_of(theme);
    const vec3s colors[] = {
        palette->surfaces[SURFACE_GRASS],
        palette->surfaces[SURFACE_SAND],
        palette->surfaces[SURFACE_ROCK],
        palette->surfaces[SURFACE_ICE],
        palette->high_grass,
        palette->cliff,
        palette->water_shallow,
        palette->shade,
        palette->sunlight,
    };
    for (int i = 0; i < GROUND_PROGRAMS; i++) {
        GLuint program = programs->programs[i];
        if (!program) continue;
        glUseProgram(program);
        glUniform3fv(glGetUniformLocation(program, "colors"), COUNT_OF(colors), colors[0].raw);
    }
}

void ground_programs_use(const GroundPrograms *programs, GroundStyle style, bool submerged) {
    int i = 0;
    while (!programs->programs[i] || PROGRAMS[i].submerged != submerged ||
           !(PROGRAMS[i].draws >> style & 1))
        i++;
    glUseProgram(programs->programs[i]);
    glUniform1i(glGetUniformLocation(programs->programs[i], "style"), (GLint)style);
}
