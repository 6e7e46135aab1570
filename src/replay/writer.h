/* Bytes that grow, in an arena. */
#pragma once

#include "base/arena.h"

/* Start one as `{.arena = arena}`. */
typedef struct Writer {
    Arena *arena;
    char *data;
    size_t size, room;
} Writer;

/* Adds bytes for the caller to fill. They stay where they are until the next call. */
char *writer_extend(Writer *writer, size_t size);

static inline Bytes writer_bytes(const Writer *writer) {
    return (Bytes){writer->data, writer->size};
}
