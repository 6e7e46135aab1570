#include "render/water_pass.h"

#include "render/buffers.h"
#include "render/water_programs.h"

#include <glad/gl.h>

static const Attribute WATER[] = {
    {offsetof(WaterVertex, position), 3, GL_FLOAT}, {offsetof(WaterVertex, normal), 3, GL_FLOAT},
    {offsetof(WaterVertex, depth), 1, GL_FLOAT},    {offsetof(WaterVertex, shore), 1, GL_FLOAT},
    {offsetof(WaterVertex, altitude), 1, GL_FLOAT}, {offsetof(WaterVertex, u), 2, GL_FLOAT},
};

struct WaterPass {
    Arena arena; /* holds the pass itself */
    const WaterScene *scene;
    WaterPrograms programs;
    Buffers sheets[SHEET_COUNT];
    GLuint atlas;
};

WaterPass *water_pass_create(Quality quality, Error *error) {
    WaterPrograms programs;
    if (!water_programs_create(&programs, quality, error)) return NULL;
    Arena arena = {0};
    WaterPass *pass = ARENA_NEW(&arena, WaterPass, 1);
    pass->arena = arena;
    pass->programs = programs;
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        pass->sheets[sheet] = buffers_create(LAYOUT_OF(WaterVertex, WATER));
    pass->atlas = texture_create(ATLAS_COLUMNS * TILE_TEXELS, ATLAS_ROWS * TILE_TEXELS, NULL);
    return pass;
}

void water_pass_destroy(WaterPass *pass) {
    if (!pass) return;
    water_programs_destroy(&pass->programs);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) buffers_destroy(&pass->sheets[sheet]);
    glDeleteTextures(1, &pass->atlas);
    arena_free(&pass->arena);
}

/* Before anything is drawn, since a software renderer finishes that first. */
void water_pass_begin(const WaterPass *pass) {
    const RippleTiles *tiles = pass->scene->tiles;
    glBindTexture(GL_TEXTURE_2D, pass->atlas);
    for (int i = 0; i < TILE_COUNT; i++) {
        if (!tiles->painted[i]) continue;
        glTexSubImage2D(GL_TEXTURE_2D, 0, i % ATLAS_COLUMNS * TILE_TEXELS,
                        i / ATLAS_COLUMNS * TILE_TEXELS, TILE_TEXELS, TILE_TEXELS, GL_RGBA,
                        GL_UNSIGNED_INT_8_8_8_8_REV, tiles->items[i].texels);
    }
}

static WaterLook look_of(const WaterScene *scene, const Water *water, Sheet sheet, bool submerged) {
    const Flow *current = &water->spec->current;
    return (WaterLook){
        .theme = scene->course->level->theme,
        .hazard = water->spec->hazard,
        .wall = sheet == SHEET_WALL,
        .flowing = current->speed != 0 || (sheet == SHEET_WALL && current->rise != 0),
        .rippled = sheet == SHEET_RIPPLED || (sheet == SHEET_CALM && scene->show_segments),
        .submerged = submerged,
        .marked = sheet == SHEET_RIPPLED && scene->show_segments,
    };
}

void water_pass_set_scene(WaterPass *pass, const WaterScene *scene) {
    pass->scene = scene;
}

static void set_vector(GLuint program, const char *name, vec3s vector, float fourth) {
    glUniform4f(glGetUniformLocation(program, name), vector.x, vector.y, vector.z, fourth);
}

/* Draws some of a batch's triangles, if a program is the one for them. */
static void draw_sheet(const WaterPass *pass, const View *view, const WaterBatch *batch,
                       Sheet sheet, bool foamy, int number) {
    int offshore = batch->offshore[sheet],
        count = foamy ? batch->count[sheet] - offshore : offshore;
    if (count == 0) return;
    const Water *water = &view->course->waters[batch->water];
    const Planet *planet = &view->course->planets[water->planet];
    WaterLook look = look_of(pass->scene, water, sheet, view->water != NONE);
    look.foamy = foamy;
    look.floor = batch->floor;
    if (water_programs_choose(&pass->programs, look) != number) return;
    GLuint program = water_programs_use(&pass->programs, number, look);
    set_vector(program, "sun", view->suns[water->planet], batch->open);
    set_vector(program, "globe", planet->center, planet->radius);
    set_vector(program, "diver", pass->scene->diver, pass->scene->clearing);
    set_vector(program, "current", water->current_axis, water->spec->current.speed);
    set_vector(program, "updraught", water->axes.up, water->spec->current.rise);
    buffers_bind(&pass->sheets[sheet]);
    /* A hazard is nearly opaque, so its far side must not be drawn over its near one. Water that
     * has been thickened in full would show little of its far walls. */
    bool one_sided = look.hazard || (look.wall && look.floor == 1);
    if (one_sided && !look.submerged) glEnable(GL_CULL_FACE);
    glDrawArrays(GL_TRIANGLES, batch->first[sheet] + (foamy ? offshore : 0), count);
    glDisable(GL_CULL_FACE);
}

static void start_drawing(const WaterPass *pass) {
    glBindTexture(GL_TEXTURE_2D, pass->atlas);
    glBlendFunc(GL_ONE, GL_SRC1_COLOR);
}

static void stop_drawing(void) {
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
}

void water_pass_rehearse(WaterPass *pass) {
    buffers_bind(&pass->sheets[SHEET_CALM]);
    BUFFER_FILL(GL_ARRAY_BUFFER, (const WaterVertex[3]){0}, 3, GL_STREAM_DRAW);
    start_drawing(pass);
    for (int i = 0; i < WATER_PROGRAMS; i++) {
        for (int hazard = 0; hazard < 2; hazard++) {
            if (!water_programs_may_draw(i, hazard)) continue;
            water_programs_use(&pass->programs, i, (WaterLook){.hazard = hazard});
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }
    stop_drawing();
}

static bool are_joined(const WaterPass *pass, const WaterBatch *a, const WaterBatch *b) {
    const Water *waters = pass->scene->course->waters;
    return waters[a->water].surface != NONE && waters[a->water].surface == waters[b->water].surface;
}

/* Volumes with one surface are drawn as one, walls and then tops. That lets those with the same
 * program go together, and each change of program costs a software renderer 33 KB. */
static void draw_joined(const WaterPass *pass, const View *view, const WaterBatch *first,
                        const WaterBatch *end) {
    for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++)
        for (int program = 0; program < WATER_PROGRAMS; program++)
            for (const WaterBatch *batch = first; batch < end; batch++)
                for (int foamy = 0; foamy < 2; foamy++)
                    draw_sheet(pass, view, batch, sheet, foamy, program);
}

void water_pass_draw(const WaterPass *pass, const View *view, const WaterMesh *mesh) {
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        buffers_bind(&pass->sheets[sheet]);
        BUFFER_FILL(GL_ARRAY_BUFFER, mesh->vertices[sheet], mesh->vertex_counts[sheet],
                    GL_STREAM_DRAW);
    }
    start_drawing(pass);
    const WaterBatch *end = mesh->batches + mesh->batch_count;
    for (const WaterBatch *first = mesh->batches, *next; first < end; first = next) {
        for (next = first + 1; next < end && are_joined(pass, first, next);) next++;
        draw_joined(pass, view, first, next);
    }
    stop_drawing();
}
