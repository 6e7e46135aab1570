#include "render/ribbon_pass.h"

#include "render/buffers.h"
#include "render/shader.h"

#include <glad/gl.h>

static const float HIDDEN_CLEARANCE = 16; /* m; any nearer, it would show through the player */
static const float LEAST_REPEAT = 0.5F;   /* texture lengths; a shorter repeat is squeezed to fit */

static const Attribute RIBBON[] = {
    {offsetof(RibbonVertex, position), 3, GL_FLOAT}, {offsetof(RibbonVertex, tangent), 3, GL_FLOAT},
    {offsetof(RibbonVertex, front), 3, GL_FLOAT},    {offsetof(RibbonVertex, edge), 1, GL_FLOAT},
    {offsetof(RibbonVertex, v), 1, GL_FLOAT},        {offsetof(RibbonVertex, opacity), 1, GL_FLOAT},
};

struct RibbonPass {
    Arena arena;
    const RibbonMesh *mesh;
    Buffers buffers;
    GLuint program, patterns;
    GLint size, flow, opacity, pattern, color, repeat_length;
};

static void create_patterns(RibbonPass *pass) {
    uint8_t texels[PATTERN_LENGTH][PATTERN_WIDTH][PATTERN_COUNT];
    static_assert(PATTERN_COUNT == 4, "each pattern has a channel");
    ribbon_paint_patterns(texels);
    pass->patterns = texture_create(PATTERN_WIDTH, PATTERN_LENGTH, texels);
}

RibbonPass *ribbon_pass_create(Quality quality, Error *error) {
    GLuint program = shader_load("ribbon", shader_defines(quality), error);
    if (!program) return NULL;
    Arena arena = {0};
    RibbonPass *pass = ARENA_NEW(&arena, RibbonPass, 1);
    *pass = (RibbonPass){.arena = arena,
                         .program = program,
                         .size = glGetUniformLocation(program, "size"),
                         .flow = glGetUniformLocation(program, "flow"),
                         .opacity = glGetUniformLocation(program, "opacity"),
                         .pattern = glGetUniformLocation(program, "pattern"),
                         .color = glGetUniformLocation(program, "color"),
                         .repeat_length = glGetUniformLocation(program, "repeat_length")};
    shader_set_texture(program, "patterns", UNIT_FIRST);
    create_patterns(pass);
    pass->buffers = buffers_create(LAYOUT_OF(RibbonVertex, RIBBON));
    return pass;
}

void ribbon_pass_destroy(RibbonPass *pass) {
    if (!pass) return;
    glDeleteProgram(pass->program);
    glDeleteTextures(1, &pass->patterns);
    buffers_destroy(&pass->buffers);
    arena_free(&pass->arena);
}

void ribbon_pass_set_scene(RibbonPass *pass, const Ribbons *ribbons) {
    pass->mesh = &ribbons->mesh;
}

void ribbon_pass_begin(RibbonPass *pass) {
    buffers_bind(&pass->buffers);
    BUFFER_FILL(GL_ARRAY_BUFFER, pass->mesh->vertices, pass->mesh->vertex_count, GL_STREAM_DRAW);
}

/* From afar a ribbon is drawn wider than it is, and its pattern grows to match. */
static float magnification(const RibbonPass *pass, const Ribbon *ribbon, const View *view) {
    vec3s middle = pass->mesh->vertices[ribbon->first + ribbon->count / 2].position;
    float width = ribbon->style.least_width * glms_vec3_distance(middle, view->viewpoint.eye);
    return fmaxf(width / ribbon->style.spec.thickness, 1);
}

static void set_style(const RibbonPass *pass, const RibbonStyle *style, float magnified) {
    static const float CULLED_SIDE[] = {[CULL_OFF] = 0, [CULL_FRONT] = 1, [CULL_BACK] = -1};
    const GuidelineSpec *spec = &style->spec;
    float repeats_per_metre = spec->tiling / spec->thickness;
    float channels[PATTERN_COUNT] = {0};
    channels[style->plain ? PATTERN_LINE : spec->texture] = 1;
    glUniform3f(pass->size, spec->thickness, style->least_width, style->clearance);
    glUniform3f(pass->flow, spec->flow_speed * repeats_per_metre, magnified,
                CULLED_SIDE[spec->cull]);
    glUniform1f(pass->opacity, style->opacity);
    glUniform4fv(pass->pattern, 1, channels);
    glUniform4f(pass->color, style->color.r, style->color.g, style->color.b, style->band);
    glUniform1f(pass->repeat_length,
                fmaxf((float)PATTERN_WIDTH / PATTERN_LENGTH / spec->tiling, LEAST_REPEAT));
}

/* The first ribbon matters most, so it is drawn last. */
static void draw_all(const RibbonPass *pass, const View *view, bool hidden) {
    for (int i = pass->mesh->ribbon_count - 1; i >= 0; i--) {
        const Ribbon *ribbon = &pass->mesh->ribbons[i];
        RibbonStyle style = ribbon->style;
        if (hidden) {
            style.opacity *= style.hidden_opacity;
            style.clearance = HIDDEN_CLEARANCE;
        }
        if (style.opacity == 0) continue;
        set_style(pass, &style, magnification(pass, ribbon, view));
        glDrawArrays(GL_TRIANGLE_STRIP, ribbon->first, ribbon->count);
    }
}

static void start_drawing(const RibbonPass *pass) {
    glUseProgram(pass->program);
    buffers_bind(&pass->buffers);
    glBindTexture(GL_TEXTURE_2D, pass->patterns);
}

void ribbon_pass_rehearse(RibbonPass *pass) {
    start_drawing(pass);
    BUFFER_FILL(GL_ARRAY_BUFFER, (const RibbonVertex[3]){0}, 3, GL_STREAM_DRAW);
    glDepthFunc(GL_GREATER);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 3);
    glDepthFunc(GL_LEQUAL);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 3);
}

void ribbon_pass_draw(RibbonPass *pass, const View *view) {
    if (pass->mesh->ribbon_count == 0) return;
    start_drawing(pass);
    glDepthFunc(GL_GREATER);
    draw_all(pass, view, true);
    glDepthFunc(GL_LEQUAL);
    draw_all(pass, view, false);
}
