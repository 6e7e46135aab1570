/* Vertices, their indices and small pictures, in OpenGL's memory. */
#pragma once

#include "base/common.h"

/* Whole numbers are taken as shares of their type's range, unless they are `whole`. */
typedef struct Attribute {
    size_t offset;
    int count;
    unsigned type; /* such as GL_FLOAT */
    bool whole;
} Attribute;

/* The attributes of one kind of vertex, in the order of the shaders' locations. */
typedef struct Layout {
    const Attribute *attributes;
    int count;
    size_t stride;
} Layout;

#define LAYOUT_OF(type, attributes) ((Layout){attributes, COUNT_OF(attributes), sizeof(type)})

/* Reads locations, from the first on, out of the bound buffer, from one of its items on. */
void layout_apply(Layout layout, int first_location, int first_item);

typedef struct Buffers {
    unsigned array, vertices, indices;
} Buffers;

Buffers buffers_create(Layout layout);
void buffers_destroy(const Buffers *buffers);

/* For drawing, and for filling as GL_ARRAY_BUFFER and GL_ELEMENT_ARRAY_BUFFER. */
void buffers_bind(const Buffers *buffers);

/* Replaces what a bound buffer holds. Drawing already asked for keeps the old items. */
#define BUFFER_FILL(target, items, count, usage) \
    glBufferData(target, (GLsizeiptr)sizeof *(items) * (count), items, usage)

/* OpenGL takes an offset into a buffer as a pointer. */
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}

/* An RGBA texture of bytes, filtered and not repeated, left bound. `texels` may be NULL. */
unsigned texture_create(int width, int height, const void *texels);
