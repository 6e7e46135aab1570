/* The container of replays and journals: tagged, length-prefixed, checksummed and compressed
 * chunks. Every number in it is little-endian. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

enum { WORD_BYTES = 4, MAX_UNPACKED_BYTES = 64 * 1024 * 1024 };

static inline void word_put(char *bytes, uint32_t word) {
    bytes[0] = (char)word;
    bytes[1] = (char)(word >> 8);
    bytes[2] = (char)(word >> 16);
    bytes[3] = (char)(word >> 24);
}

static inline uint32_t word_get(const char *bytes) {
    const uint8_t *octets = (const uint8_t *)bytes;
    return octets[0] | (uint32_t)octets[1] << 8 | (uint32_t)octets[2] << 16 |
           (uint32_t)octets[3] << 24;
}

/* Bytes that grow. Start one as `{.arena = arena}`. */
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

/* What a file starts with: four letters for its kind, and the version of its format. */
void preamble_write(Writer *writer, const char *kind, int format);

/* Tags have four letters. */
void chunk_write_text(Writer *writer, const char *tag, Bytes text);

/* One chunk of several runs of numbers, each compressed with a code of its own. */
void chunk_write_runs(Writer *writer, const char *tag, const Bytes *runs, int count);

/* Start one as `{.arena = arena, .rest = file}`. */
typedef struct Reader {
    Arena *arena;
    Bytes rest;
    size_t unpacked; /* by all the chunks so far, which may come to MAX_UNPACKED_BYTES */
} Reader;

/* Refuses another kind of file, and a format above `newest`. */
bool preamble_read(Reader *reader, const char *kind, int newest, Error *error);

/* Checks and unpacks the next chunk, which must have the tag. A zero byte follows the contents. */
bool chunk_read(Reader *reader, const char *tag, Bytes *contents, Error *error);
