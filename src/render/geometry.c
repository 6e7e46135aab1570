#include "render/geometry.h"

#include <glad/gl.h>

/* In the order of the shaders' locations. Bytes are shares, unless they are `whole`. */
typedef struct Attribute {
    size_t offset;
    int count;
    GLenum type;
    bool whole;
} Attribute;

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

/* OpenGL takes an offset into a buffer as a pointer. */
static const void *at_offset(size_t offset) {
    return (const void *)offset; /* NOLINT(performance-no-int-to-ptr) */
}

static void point_at(const Attribute *attributes, int count, int first_location, size_t stride,
                     int first_item) {
    for (int i = 0; i < count; i++) {
        const Attribute *attribute = &attributes[i];
        glEnableVertexAttribArray((GLuint)(first_location + i));
        glVertexAttribPointer((GLuint)(first_location + i), attribute->count, attribute->type,
                              !attribute->whole, (GLsizei)stride,
                              at_offset(attribute->offset + stride * (size_t)first_item));
    }
}

static void buffers_bind(const Buffers *buffers) {
    glBindVertexArray(buffers->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices);
}

static Buffers buffers_create(const Attribute *attributes, int count, size_t stride) {
    Buffers buffers;
    glGenVertexArrays(1, &buffers.array);
    glGenBuffers(1, &buffers.vertices);
    glGenBuffers(1, &buffers.indices);
    buffers_bind(&buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices);
    point_at(attributes, count, 0, stride, 0);
    return buffers;
}

static void buffers_destroy(const Buffers *buffers) {
    glDeleteVertexArrays(1, &buffers->array);
    glDeleteBuffers(1, &buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
}

#define FILL(target, items, count, usage) \
    glBufferData(target, (GLsizeiptr)sizeof *(items) * (count), items, usage)

Geometry geometry_create(void) {
    Geometry geometry = {
        .ground = buffers_create(GROUND, COUNT_OF(GROUND), sizeof(GroundVertex)),
        .models = buffers_create(MESH, COUNT_OF(MESH), sizeof(MeshVertex)),
        .glows = buffers_create(GLOW, COUNT_OF(GLOW), sizeof(GlowVertex)),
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
    FILL(GL_ARRAY_BUFFER, mesh->vertices, mesh->vertex_count, GL_STATIC_DRAW);
    FILL(GL_ELEMENT_ARRAY_BUFFER, mesh->indices, mesh->index_count, GL_STATIC_DRAW);
    arena_free(&workshop);
    buffers_bind(&geometry->ground);
    FILL(GL_ARRAY_BUFFER, scene->ground.vertices, scene->ground.vertex_count, GL_STATIC_DRAW);
}

void geometry_set_instances(const Geometry *geometry, const DrawList *list) {
    glBindBuffer(GL_ARRAY_BUFFER, geometry->instances);
    FILL(GL_ARRAY_BUFFER, list->instances, list->instance_count, GL_STREAM_DRAW);
}

void geometry_draw_ground(const Geometry *geometry, const GroundTriangles *triangles) {
    glBindVertexArray(geometry->ground.array);
    FILL(GL_ELEMENT_ARRAY_BUFFER, triangles->indices, triangles->count, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, triangles->count, GL_UNSIGNED_INT, NULL);
}

void geometry_draw_layer(const Geometry *geometry, const DrawList *list, Layer layer) {
    glBindVertexArray(geometry->models.array);
    glBindBuffer(GL_ARRAY_BUFFER, geometry->instances);
    const Instance *items = list->instances;
    for (int first = 0, end = 0; first < list->instance_count; first = end) {
        while (end < list->instance_count && items[end].model == items[first].model &&
               items[end].layer == items[first].layer)
            end++;
        if (items[first].layer != layer) continue;
        /* OpenGL 3.3 has no base instance, so the attributes move instead. */
        point_at(INSTANCE, COUNT_OF(INSTANCE), COUNT_OF(MESH), sizeof(Instance), first);
        Model model = geometry->library[items[first].model];
        glDrawElementsInstanced(GL_TRIANGLES, model.count, GL_UNSIGNED_INT,
                                at_offset((size_t)model.first * sizeof(uint32_t)), end - first);
    }
}

void geometry_draw_glows(const Geometry *geometry, const Glows *glows) {
    buffers_bind(&geometry->glows);
    FILL(GL_ARRAY_BUFFER, glows->vertices, glows->vertex_count, GL_STREAM_DRAW);
    FILL(GL_ELEMENT_ARRAY_BUFFER, glows->indices, glows->index_count, GL_STREAM_DRAW);
    glDrawElements(GL_TRIANGLES, glows->index_count, GL_UNSIGNED_SHORT, NULL);
}

void geometry_draw_sky(const Geometry *geometry) {
    enum { BANDS = 16, SIDES = 32 }; /* as in shaders/sky.vert */
    glBindVertexArray(geometry->empty_array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (SIDES + 1), BANDS);
}
