#include "render/water_pass.h"

#include "render/shader.h"
#include "render/stream.h"
#include "scene/palette.h"
#include "scene/water_mesh.h"

#include <glad/gl.h>
#include <stdio.h>

static const vec3s HAZARD_FOAM = RGB_INIT(0xfff06a);
static const vec3s AWAKE_COLOR = RGB_INIT(0xff8a2a); /* in the overlay */

/* A software renderer pays for every branch of a shader, so calm water has one without ripples. */
enum { PROGRAM_CALM, PROGRAM_RIPPLED, PROGRAM_COUNT };

struct WaterPass {
    Arena arena;
    Arena scene_arena;
    const WaterScene *scene;
    WaterMesh *mesh;
    Stream streams[SHEET_COUNT];
    GLuint programs[PROGRAM_COUNT];
    GLuint atlas;
};

static GLuint load_program(Quality quality, bool rippled, Error *error) {
    char defines[128];
    snprintf(defines, sizeof defines, "%s\n#define RIPPLED %d\n", shader_defines(quality), rippled);
    GLuint program = shader_load("water", defines, error);
    if (!program) return 0;
    shader_set_texture(program, "ripples", UNIT_FIRST);
    shader_set_texture(program, "behind", UNIT_BEHIND);
    shader_set_texture(program, "behind_depths", UNIT_BEHIND_DEPTHS);
    return program;
}

WaterPass *water_pass_create(Quality quality, Error *error) {
    Arena arena = {0};
    WaterPass *pass = ARENA_NEW(&arena, WaterPass, 1);
    pass->arena = arena;
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        pass->programs[i] = load_program(quality, i == PROGRAM_RIPPLED, error);
        if (pass->programs[i]) continue;
        water_pass_destroy(pass);
        return NULL;
    }
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        pass->streams[sheet] = stream_create((const int[]){3, 3, 2, 2}, 4, sizeof(WaterVertex));
    pass->atlas = stream_texture(ATLAS_COLUMNS * TILE_TEXELS, ATLAS_ROWS * TILE_TEXELS, NULL);
    return pass;
}

void water_pass_destroy(WaterPass *pass) {
    if (!pass) return;
    for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(pass->programs[i]);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) stream_destroy(&pass->streams[sheet]);
    glDeleteTextures(1, &pass->atlas);
    arena_free(&pass->scene_arena);
    Arena arena = pass->arena;
    arena_free(&arena);
}

void water_pass_set_scene(WaterPass *pass, const WaterScene *scene) {
    arena_free(&pass->scene_arena);
    pass->scene = scene;
    pass->mesh = ARENA_NEW(&pass->scene_arena, WaterMesh, 1);
}

static void upload_tile(const WaterPass *pass, int tile) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, tile % ATLAS_COLUMNS * TILE_TEXELS,
                    tile / ATLAS_COLUMNS * TILE_TEXELS, TILE_TEXELS, TILE_TEXELS, GL_RGBA,
                    GL_UNSIGNED_BYTE, pass->scene->tiles[tile].texels);
}

void water_pass_begin(WaterPass *pass) {
    const Ripples *ripples = pass->scene->ripples;
    glBindTexture(GL_TEXTURE_2D, pass->atlas);
    for (int i = 0; i < ripples->used; i++)
        if (ripples->pool[i].surface != NONE) upload_tile(pass, i);
    if (pass->scene->show_segments) upload_tile(pass, SLEEPING_TILE);
}

static void set_vector(GLuint program, const char *name, vec3s vector, float fourth) {
    glUniform4f(glGetUniformLocation(program, name), vector.x, vector.y, vector.z, fourth);
}

static void set_volume(GLuint program, const WaterScene *scene, int index, Sheet sheet) {
    const Water *water = &scene->course->waters[index];
    const Planet *planet = &scene->course->planets[water->planet];
    const Palette *palette = palette_of(scene->course->level->theme);
    bool hazard = water->spec->hazard;
    vec3s deep = hazard ? palette->hazard_deep : palette->water_deep;
    if (scene->show_segments && sheet == SHEET_RIPPLED) deep = AWAKE_COLOR;

    glUniform1i(glGetUniformLocation(program, "planet"), water->planet);
    set_vector(program, "globe", planet->center, planet->radius);
    set_vector(program, "current", water->current_axis, water->spec->current.speed);
    set_vector(program, "updraught", water->axes.up, water->spec->current.rise);
    set_vector(program, "shallow", hazard ? palette->hazard_shallow : palette->water_shallow,
               hazard);
    set_vector(program, "deep", deep, sheet == SHEET_WALL);
    set_vector(program, "foam", hazard ? HAZARD_FOAM : palette->foam, 0);
}

void water_pass_draw(WaterPass *pass, const View *view) {
    const WaterMesh *mesh = pass->mesh;
    water_mesh_build(pass->mesh, pass->scene, view);
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (mesh->vertex_counts[sheet] > 0)
            stream_fill(&pass->streams[sheet], mesh->vertices[sheet], mesh->vertex_counts[sheet]);
    }
    glBindTexture(GL_TEXTURE_2D, pass->atlas);
    glBlendFunc(GL_ONE, GL_SRC1_COLOR);
    for (int i = 0; i < mesh->batch_count; i++) {
        const WaterBatch *batch = &mesh->batches[i];
        for (Sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
            if (batch->count[sheet] == 0) continue;
            bool rippled =
                sheet == SHEET_RIPPLED || (sheet == SHEET_CALM && pass->scene->show_segments);
            GLuint program = pass->programs[rippled ? PROGRAM_RIPPLED : PROGRAM_CALM];
            glUseProgram(program);
            set_volume(program, pass->scene, batch->water, sheet);
            glBindVertexArray(pass->streams[sheet].array);
            glDrawArrays(GL_TRIANGLES, batch->first[sheet], batch->count[sheet]);
        }
    }
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}
