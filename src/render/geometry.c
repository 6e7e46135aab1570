#include "render/geometry.h"

#include <glad/gl.h>

static const Attribute GROUND[] = {
    {offsetof(GroundVertex, position), 3, GL_FLOAT},
    {offsetof(GroundVertex, normal), 4, GL_BYTE, true},
    {offsetof(GroundVertex, sand), 4, GL_UNSIGNED_BYTE},
    {offsetof(GroundVertex, tone), 4, GL_UNSIGNED_BYTE},
    {offsetof(GroundVertex, tile), 3, GL_SHORT, true},
};
static const Attribute MESH[] = {
    {offsetof(MeshVertex, position), 3, GL_FLOAT},
    {offsetof(MeshVertex, normal), 4, GL_BYTE, true},
    {offsetof(MeshVertex, color), 4, GL_UNSIGNED_BYTE},
    {offsetof(MeshVertex, tile), 3, GL_FLOAT},
};
static const Attribute INSTANCE[] = {
    {offsetof(Instance, pose.position), 3, GL_FLOAT},
    {offsetof(Instance, pose.right), 3, GL_FLOAT},
    {offsetof(Instance, pose.forward), 3, GL_FLOAT},
    {offsetof(Instance, pose.up), 3, GL_FLOAT},
    {offsetof(Instance, tint), 4, GL_UNSIGNED_BYTE},
    {offsetof(Instance, planet), 4, GL_UNSIGNED_BYTE, true},
};
static const Attribute GLOW[] = {
    {offsetof(GlowVertex, position), 3, GL_FLOAT},
    {offsetof(GlowVertex, color), 4, GL_UNSIGNED_BYTE},
};

Geometry geometry_create(void) {
    Geometry geometry = {
        .ground = buffers_create(LAYOUT_OF(GroundVertex, GROUND)),
        .models = buffers_create(LAYOUT_OF(MeshVertex, MESH)),
        .glows = buffers_create(LAYOUT_OF(GlowVertex, GLOW)),
    };
    glGenBuffers(1, &geometry.instances);
    glGenVertexArrays(1, &geometry.empty_array);
    glBindVertexArray(geometry.models.array);
    for (int i = 0; i < COUNT_OF(INSTANCE); i++)
        glVertexAttribDivisor((GLuint)(COUNT_OF(MESH) + i), 1);
    return geometry;
}

void geometry_destroy(Geometry *geometry) {
    buffers_destroy(&geometry->ground);
    buffers_destroy(&geometry->models);
    buffers_destroy(&geometry->glows);
    glDeleteBuffers(1, &geometry->instances);
    glDeleteVertexArrays(1, &geometry->empty_array);
    arena_free(&geometry->arena);
}

void geometry_set_scene(Geometry *geometry, const Scene *scene, Quality quality) {
    static const float DETAILS[] = {
        [QUALITY_LOW] = 1, [QUALITY_MEDIUM] = 1.5F, [QUALITY_HIGH] = 2.2F};
    Arena workshop = {0};
    arena_free(&geometry->arena);
    Models models =
        models_build(&geometry->arena, &workshop, scene->stage.course, DETAILS[quality]);
    geometry->library = models.items;
    const Mesh *mesh = &models.mesh;
    buffers_bind(&geometry->models);
    BUFFER_FILL(GL_ARRAY_BUFFER, mesh->vertices, mesh->vertex_count, GL_STATIC_DRAW);
    BUFFER_FILL(GL_ELEMENT_ARRAY_BUFFER, mesh->indices, mesh->index_count, GL_STATIC_DRAW);
    arena_free(&workshop);
    buffers_bind(&geometry->ground);
    BUFFER_FILL(GL_ARRAY_BUFFER, scene->ground.vertices, scene->ground.vertex_count,
                GL_STATIC_DRAW);
}

void geometry_set_instances(const Geometry *geometry, const Batches *batches) {
    glBindBuffer(GL_ARRAY_BUFFER, geometry->instances);
    BUFFER_FILL(GL_ARRAY_BUFFER, batches->instances, batches->instance_count, GL_STREAM_DRAW);
}

void geometry_draw_ground(const Geometry *geometry, const GroundTriangles *triangles) {
    glBindVertexArray(geometry->ground.array);
    BUFFER_FILL(GL_ELEMENT_ARRAY_BUFFER, triangles->indices, triangles->count, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, triangles->count, GL_UNSIGNED_INT, NULL);
}

void geometry_draw_layer(const Geometry *geometry, const Batches *batches, Layer layer) {
    glBindVertexArray(geometry->models.array);
    glBindBuffer(GL_ARRAY_BUFFER, geometry->instances);
    for (const Batch *batch = batches->items; batch < batches->items + batches->count; batch++) {
        if (batch->layer != layer) continue;
        /* OpenGL 3.3 has no base instance, so the attributes move instead. */
        layout_apply(LAYOUT_OF(Instance, INSTANCE), COUNT_OF(MESH), batch->first);
        glDrawElementsInstanced(GL_TRIANGLES, batch->triangles.count, GL_UNSIGNED_INT,
                                buffer_offset((size_t)batch->triangles.first * sizeof(uint32_t)),
                                batch->count);
    }
}

void geometry_draw_glows(const Geometry *geometry, const Glows *glows) {
    buffers_bind(&geometry->glows);
    BUFFER_FILL(GL_ARRAY_BUFFER, glows->vertices, glows->vertex_count, GL_STREAM_DRAW);
    BUFFER_FILL(GL_ELEMENT_ARRAY_BUFFER, glows->indices, glows->index_count, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, glows->index_count, GL_UNSIGNED_SHORT, NULL);
}

void geometry_draw_sky(const Geometry *geometry) {
    enum { BANDS = 16, SIDES = 32 }; /* as in shaders/sky.vert */
    glBindVertexArray(geometry->empty_array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (SIDES + 1), BANDS);
}
