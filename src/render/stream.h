/* Vertices that are made afresh for each picture. */
#pragma once

#include "base/common.h"

typedef struct Stream {
    unsigned array, buffer;
    size_t vertex_size;
} Stream;

/* A vertex is floats alone: so many for each attribute, in the order of their locations. */
Stream stream_create(const int *floats, int attribute_count, size_t vertex_size);
void stream_destroy(const Stream *stream);

/* Replaces the vertices, and leaves the array bound. Drawing already asked for keeps the old ones.
 */
void stream_fill(const Stream *stream, const void *vertices, int count);

/* An RGBA texture of bytes, filtered and not repeated, left bound. `texels` may be NULL. */
unsigned stream_texture(int width, int height, const void *texels);
