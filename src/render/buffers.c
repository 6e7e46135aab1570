#include "render/buffers.h"

#include <glad/gl.h>

void layout_apply(Layout layout, int first_location, int first_item) {
    for (int i = 0; i < layout.count; i++) {
        const Attribute *attribute = &layout.attributes[i];
        size_t offset = attribute->offset + layout.stride * (size_t)first_item;
        glEnableVertexAttribArray((GLuint)(first_location + i));
        glVertexAttribPointer((GLuint)(first_location + i), attribute->count, attribute->type,
                              !attribute->whole, (GLsizei)layout.stride, buffer_offset(offset));
    }
}

Buffers buffers_create(Layout layout) {
    Buffers buffers;
    glGenVertexArrays(1, &buffers.array);
    glGenBuffers(1, &buffers.vertices);
    glGenBuffers(1, &buffers.indices);
    buffers_bind(&buffers);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices);
    layout_apply(layout, 0, 0);
    return buffers;
}

void buffers_destroy(const Buffers *buffers) {
    glDeleteVertexArrays(1, &buffers->array);
    glDeleteBuffers(1, &buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
}

void buffers_bind(const Buffers *buffers) {
    glBindVertexArray(buffers->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices);
}

GLuint texture_create(int width, int height, const void *texels) {
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}
