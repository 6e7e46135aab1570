#include "render/water_programs.h"

#include "render/shader.h"
#include "scene/palette.h"

#include <cglm/struct/vec4.h>
#include <glad/gl.h>

static const vec3s HAZARD_FOAM = RGB_INIT(0xfff06a);
static const vec3s AWAKE_COLOR = RGB_INIT(0xff8a2a);

/* A look as shaders/water.glsl takes it: a colour and a switch in each row. */
enum { LOOK_ROWS = 4 };

static void describe(WaterLook look, vec4s rows[LOOK_ROWS]) {
    const Palette *palette = palette_of(look.theme);
    vec3s deep = look.hazard ? palette->hazard_deep : palette->water_deep;
    rows[0] =
        glms_vec4(look.hazard ? palette->hazard_shallow : palette->water_shallow, look.hazard);
    rows[1] = glms_vec4(look.marked ? AWAKE_COLOR : deep, look.wall);
    rows[2] = glms_vec4(look.hazard ? HAZARD_FOAM : palette->foam, look.flowing);
    rows[3] = (vec4s){{look.rippled, look.submerged}};
}

static GLuint load(const char *defines, Error *error) {
    GLuint program = shader_load("water", defines, error);
    if (!program) return 0;
    shader_set_texture(program, "ripples", UNIT_FIRST);
    shader_set_texture(program, "behind", UNIT_BEHIND);
    shader_set_texture(program, "behind_depths", UNIT_BEHIND_DEPTHS);
    return program;
}

/* It fails only if the files were spoilt since the general program was made, and a reload says so.
 */
static GLuint specialise(const vec4s rows[LOOK_ROWS]) {
    Arena arena = {0};
    const char *defines =
        arena_format(&arena, "%s\n#define LOOK mat4(", shader_defines(QUALITY_LOW));
    for (int i = 0; i < 4 * LOOK_ROWS; i++) {
        defines = arena_format(&arena, "%s%ld%s", defines, lroundf(rows[i / 4].raw[i % 4] * 255),
                               i + 1 < 4 * LOOK_ROWS ? ", " : ") / 255.0\n");
    }
    Error ignored;
    GLuint program = load(defines, &ignored);
    arena_free(&arena);
    return program;
}

bool water_programs_create(WaterPrograms *programs, Quality quality, Error *error) {
    *programs = (WaterPrograms){load(shader_defines(quality), error),
                                .specialises = quality == QUALITY_LOW};
    return programs->general != 0;
}

void water_programs_destroy(const WaterPrograms *programs) {
    glDeleteProgram(programs->general);
    for (int i = 0; i < WATER_LOOKS; i++) glDeleteProgram(programs->special[i]);
}

static int number_of(WaterLook look) {
    const bool switches[] = {look.hazard,  look.wall,      look.flowing,
                             look.rippled, look.submerged, look.marked};
    int number = (int)look.theme;
    for (int i = 0; i < COUNT_OF(switches); i++) number = 2 * number + switches[i];
    assert(number < WATER_LOOKS);
    return number;
}

void water_programs_prepare(WaterPrograms *programs, WaterLook look) {
    GLuint *special = &programs->special[number_of(look)];
    if (*special || !programs->specialises) return;
    vec4s rows[LOOK_ROWS];
    describe(look, rows);
    *special = specialise(rows);
    programs->specialises = *special != 0;
}

unsigned water_programs_use(const WaterPrograms *programs, WaterLook look) {
    vec4s rows[LOOK_ROWS];
    describe(look, rows);
    GLuint special = programs->special[number_of(look)];
    GLuint program = special ? special : programs->general;
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "look"), 1, GL_FALSE, rows[0].raw);
    return program;
}
