#include "replay/chunk.h"

#define ZLIB_CONST
#include <zlib.h>

/* Where each word of a chunk's header is. The checksum covers all of the chunk that follows it. */
enum { TAG_AT = 0, CHECKSUM_AT = 4, PACKED_AT = 8, UNPACKED_AT = 12, HEADER_BYTES = 16 };

enum { PREAMBLE_BYTES = 2 * WORD_BYTES, ZLIB_MEMORY_LEVEL = 8 /* its default */ };

void preamble_write(Writer *writer, const char *kind, int format) {
    char *preamble = writer_extend(writer, PREAMBLE_BYTES);
    word_put(preamble, word_get(kind));
    word_put(preamble + WORD_BYTES, (uint32_t)format);
}

static uint32_t checksum_of(const char *chunk, size_t packed) {
    return (uint32_t)crc32_z(0, (const Bytef *)chunk + PACKED_AT,
                             HEADER_BYTES - PACKED_AT + packed);
}

static void deflate_piece(Writer *writer, z_stream *stream, Bytes piece, int flush) {
    enum { STRIDE = 4096 };
    stream->next_in = (const Bytef *)piece.data;
    stream->avail_in = (uInt)piece.size;
    do {
        stream->next_out = (Bytef *)writer_extend(writer, STRIDE);
        stream->avail_out = STRIDE;
        int status = deflate(stream, flush);
        assert(status != Z_STREAM_ERROR);
        writer->size -= stream->avail_out;
    } while (stream->avail_out == 0);
}

static void write_chunk(Writer *writer, const char *tag, const Bytes *pieces, int count,
                        int strategy) {
    size_t start = writer->size;
    writer_extend(writer, HEADER_BYTES);
    z_stream stream = {0};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS,
                              ZLIB_MEMORY_LEVEL, strategy);
    assert(status == Z_OK);
    for (int i = 0; i < count; i++) {
        deflate_piece(writer, &stream, pieces[i], i + 1 < count ? Z_BLOCK : Z_FINISH);
    }
    char *chunk = writer->data + start;
    word_put(chunk + TAG_AT, word_get(tag));
    word_put(chunk + PACKED_AT, (uint32_t)stream.total_out);
    word_put(chunk + UNPACKED_AT, (uint32_t)stream.total_in);
    word_put(chunk + CHECKSUM_AT, checksum_of(chunk, stream.total_out));
    deflateEnd(&stream);
}

void chunk_write_text(Writer *writer, const char *tag, Bytes text) {
    write_chunk(writer, tag, &text, 1, Z_DEFAULT_STRATEGY);
}

void chunk_write_runs(Writer *writer, const char *tag, const Bytes *runs, int count) {
    /* In noise, the distant matches that zlib would otherwise find cost more than they save. */
    write_chunk(writer, tag, runs, count, Z_RLE);
}

static const char *take(Reader *reader, size_t size) {
    if (size > reader->rest.size) return NULL;
    reader->rest = (Bytes){reader->rest.data + size, reader->rest.size - size};
    return reader->rest.data - size;
}

bool preamble_read(Reader *reader, const char *kind, int newest, Error *error) {
    if (reader->rest.size == 0) return FAIL(error, "it is empty");
    const char *letters = take(reader, WORD_BYTES);
    if (!letters || word_get(letters) != word_get(kind)) return FAIL(error, "it is not a replay");
    const char *number = take(reader, WORD_BYTES);
    if (!number) return FAIL(error, "it is truncated");
    uint32_t format = word_get(number);
    if (format == 0) return FAIL(error, "it is damaged: there is no format 0");
    return format <= (uint32_t)newest ||
           FAIL(error, "it is in format %u, which is newer than this game's %d", format, newest);
}

static bool unpack(Reader *reader, Bytes packed, size_t size, Bytes *contents) {
    char *data = arena_allocate(reader->arena, size + 1, 1);
    uLongf unpacked = size;
    uLong used = packed.size;
    *contents = (Bytes){data, size};
    return uncompress2((Bytef *)data, &unpacked, (const Bytef *)packed.data, &used) == Z_OK &&
           unpacked == size && used == packed.size;
}

bool chunk_read(Reader *reader, const char *tag, Bytes *contents, Error *error) {
    const char *chunk = take(reader, HEADER_BYTES);
    if (chunk && word_get(chunk + TAG_AT) != word_get(tag)) {
        return FAIL(error, "it is damaged: its %s chunk is missing", tag);
    }
    Bytes packed = {.size = chunk ? word_get(chunk + PACKED_AT) : 0};
    packed.data = take(reader, packed.size);
    if (!chunk || !packed.data) return FAIL(error, "it is truncated, in its %s chunk", tag);
    if (word_get(chunk + CHECKSUM_AT) != checksum_of(chunk, packed.size)) {
        return FAIL(error, "it is damaged or altered: its %s chunk fails its checksum", tag);
    }
    size_t size = word_get(chunk + UNPACKED_AT);
    if (size > MAX_UNPACKED_BYTES - reader->unpacked) {
        return FAIL(error, "it unpacks to more than the limit of %d MiB", MAX_UNPACKED_BYTES >> 20);
    }
    reader->unpacked += size;
    return unpack(reader, packed, size, contents) ||
           FAIL(error, "it is damaged: its %s chunk does not unpack", tag);
}
