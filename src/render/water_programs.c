#include "render/water_programs.h"

#include "render/shader.h"
#include "scene/palette.h"

#include <cglm/struct/vec4.h>
#include <glad/gl.h>
#include <stdio.h>

static const vec3s HAZARD_FOAM = RGB_INIT(0xfff06a);
static const vec3s AWAKE_COLOR = RGB_INIT(0xff8a2a);

/* What each program can show. The last can show anything. */
static const WaterLook ABILITIES[WATER_PROGRAMS] = {
    {0},
    {.rippled = true},
    {.foamy = true, .flowing = true},
    {.hazard = true},
    {.hazard = true, .foamy = true},
    {.hazard = true, .foamy = true, .flowing = true, .rippled = true},
};

/* A look as shaders/water.glsl takes it: a colour and a switch in each row. */
enum { LOOK_ROWS = 4 };

static void describe(WaterLook look, vec4s rows[LOOK_ROWS]) {
    const Palette *palette = palette_of(look.theme);
    vec3s deep = look.hazard ? palette->hazard_deep : palette->water_deep;
    rows[0] =
        glms_vec4(look.hazard ? palette->hazard_shallow : palette->water_shallow, look.hazard);
    rows[1] = glms_vec4(look.marked ? AWAKE_COLOR : deep, look.wall);
    rows[2] = glms_vec4(look.hazard ? HAZARD_FOAM : palette->foam, look.flowing);
    rows[3] = (vec4s){{look.rippled, look.submerged, look.floor, 0}};
}

static GLuint load(Quality quality, WaterLook able, Error *error) {
    char defines[160];
    snprintf(
        defines, sizeof defines,
        "%s\n#define MAY_RIPPLE %d\n#define MAY_FLOW %d\n#define MAY_HARM %d\n#define MAY_FOAM %d",
        shader_defines(quality), able.rippled, able.flowing, able.hazard, able.foamy);
    GLuint program = shader_load("water", defines, error);
    if (!program) return 0;
    shader_set_texture(program, "ripples", UNIT_FIRST);
    shader_set_texture(program, "behind", UNIT_BEHIND);
    shader_set_texture(program, "behind_depths", UNIT_BEHIND_DEPTHS);
    return program;
}

bool water_programs_create(WaterPrograms *programs, Quality quality, Error *error) {
    *programs = (WaterPrograms){.quality = quality};
    for (int i = quality == QUALITY_LOW ? 0 : WATER_PROGRAMS - 1; i < WATER_PROGRAMS; i++) {
        programs->programs[i] = load(quality, ABILITIES[i], error);
        if (programs->programs[i]) continue;
        water_programs_destroy(programs);
        return false;
    }
    return true;
}

void water_programs_destroy(const WaterPrograms *programs) {
    for (int i = 0; i < WATER_PROGRAMS; i++) glDeleteProgram(programs->programs[i]);
}

static bool can_show(WaterLook able, WaterLook look) {
    return able.rippled >= look.rippled && able.flowing >= look.flowing &&
           able.hazard >= look.hazard && able.foamy >= look.foamy;
}

int water_programs_choose(const WaterPrograms *programs, WaterLook look) {
    look.foamy |= look.hazard && (look.wall || look.submerged); /* only those programs blend */
    int i = 0;
    while (!programs->programs[i] || !can_show(ABILITIES[i], look)) i++;
    return i;
}

bool water_programs_may_draw(int number, bool hazard) {
    return ABILITIES[number].hazard == hazard || number == WATER_PROGRAMS - 1;
}

unsigned water_programs_use(const WaterPrograms *programs, int number, WaterLook look) {
    /* On low, a hazard stands in for the ground that it buries. */
    bool solid = programs->quality == QUALITY_LOW && look.hazard;
    glDepthMask(solid);
    (solid && !ABILITIES[number].foamy ? glDisable : glEnable)(GL_BLEND);

    GLuint program = programs->programs[number];
    vec4s rows[LOOK_ROWS];
    describe(look, rows);
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "look"), 1, GL_FALSE, rows[0].raw);
    return program;
}
