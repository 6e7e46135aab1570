#include "render/stream.h"

#include <glad/gl.h>

Stream stream_create(const int *floats, int attribute_count, size_t vertex_size) {
    Stream stream = {.vertex_size = vertex_size};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    glBindVertexArray(stream.array);
    glBindBuffer(GL_ARRAY_BUFFER, stream.buffer);
    size_t offset = 0;
    for (int i = 0; i < attribute_count; i++) {
        glEnableVertexAttribArray((GLuint)i);
        glVertexAttribPointer((GLuint)i, floats[i], GL_FLOAT, GL_FALSE, (GLsizei)vertex_size,
                              (const void *)offset); /* NOLINT(performance-no-int-to-ptr) */
        offset += (size_t)floats[i] * sizeof(float);
    }
    assert(offset == vertex_size);
    return stream;
}

void stream_destroy(const Stream *stream) {
    glDeleteVertexArrays(1, &stream->array);
    glDeleteBuffers(1, &stream->buffer);
}

void stream_fill(const Stream *stream, const void *vertices, int count) {
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)stream->vertex_size * count, vertices,
                 GL_STREAM_DRAW);
}

unsigned stream_texture(int width, int height, const void *texels) {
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
