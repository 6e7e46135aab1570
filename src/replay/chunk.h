/* The container of replays and journals: tagged, length-prefixed, checksummed and compressed
 * chunks. Every number in it is little-endian. */
#pragma once

#include "base/error.h"
#include "replay/word.h"
#include "replay/writer.h"

enum { MAX_UNPACKED_BYTES = 64 * 1024 * 1024 };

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
