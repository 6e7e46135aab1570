/* Changes that random bytes would seldom make: a text's number pushed to a limit, and a replay's
 * chunk altered inside its compression and its checksum. */
#include "base/random.h"
#include "fuzz/fuzzer.h"
#include "replay/replay_file.h"

#include <ctype.h>
#include <string.h>

static const char *const NUMBERS[] = {
    "0",  "1",   "-1", "0.001", "0.01", "0.05", "0.1", "0.5",  "2",   "5",    "10",   "20",
    "50", "-50", "90", "-90",   "100",  "180",  "360", "-180", "500", "-500", "1000", "1e-30",
};

static Bytes change_number(Arena *arena, Bytes text, Random *random) {
    size_t start = (size_t)random_below(random, (int)text.size + 1);
    while (start < text.size && !isdigit((unsigned char)text.data[start])) start++;
    size_t end = start + strspn(text.data + start, "0123456789.");
    while (start > 0 && strchr("-.0123456789", text.data[start - 1])) start--;
    const char *changed =
        arena_format(arena, "%.*s%s%s", (int)start, text.data,
                     NUMBERS[random_below(random, COUNT_OF(NUMBERS))], text.data + end);
    return (Bytes){changed, strlen(changed)};
}

static Bytes change_chunk(Arena *arena, Reader *reader, Random *random) {
    enum { CHUNKS = 7 };
    Writer writer = {.arena = arena};
    preamble_write(&writer, "HYZR", REPLAY_FORMAT);
    for (int left = random_below(random, CHUNKS); reader->rest.size >= WORD_BYTES; left--) {
        const char *tag = arena_copy(arena, reader->rest.data, WORD_BYTES);
        Bytes contents;
        Error error;
        if (!chunk_read(reader, tag, &contents, &error)) break;
        char *copy = arena_copy(arena, contents.data, contents.size);
        if (left == 0 && contents.size > 0)
            LLVMFuzzerMutate((uint8_t *)copy, contents.size, contents.size);
        chunk_write_text(&writer, tag, (Bytes){copy, contents.size});
    }
    return writer_bytes(&writer);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Random random = {seed};
    if (random_below(&random, 2)) return LLVMFuzzerMutate(data, size, room);

    Arena arena = {0};
    Error error;
    Bytes input = {arena_copy(&arena, (const char *)data, size), size};
    Reader reader = {.arena = &arena, .rest = input};
    Bytes changed = preamble_read(&reader, "HYZR", REPLAY_FORMAT, &error)
                        ? change_chunk(&arena, &reader, &random)
                        : change_number(&arena, input, &random);
    if (changed.size <= room) memcpy(data, changed.data, size = changed.size);
    arena_free(&arena);
    return size;
}
