#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS
#include "base/arena.h"

#include <sanitizer/asan_interface.h> /* its macros do nothing in an ordinary build */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { ALIGNMENT = 32, BLOCK_SIZE = 64 * 1024, FIRST_LIST_SIZE = 8 };

/* Scenes and recordings set aside far more room than they touch. A mapped page costs nothing until
 * it is touched and goes back to the system when freed, whereas calloc may clear a block by hand
 * and keep it afterwards. AddressSanitizer follows pointers only through what calloc gave. */
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define LEAST_MAPPED_SIZE SIZE_MAX
#else
#define LEAST_MAPPED_SIZE ((size_t)256 * 1024)
#endif

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    char *next, *end; /* its free room */
} ArenaBlock;

static _Noreturn void out_of_memory(void) {
    fputs("hyzer: out of memory\n", stderr);
    abort();
}

static ArenaBlock *block_create(size_t room, ArenaBlock *previous) {
    size_t size = sizeof(ArenaBlock) + ALIGNMENT + room;
    ArenaBlock *block = size < LEAST_MAPPED_SIZE ? calloc(1, size)
                                                 : mmap(NULL, size, PROT_READ | PROT_WRITE,
                                                        MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (!block || block == MAP_FAILED) out_of_memory();
    char *start = (char *)(block + 1);
    size_t padding = -(uintptr_t)start % ALIGNMENT;
    *block = (ArenaBlock){previous, start + padding, (char *)block + size};
    ASAN_POISON_MEMORY_REGION(block->next, (size_t)(block->end - block->next));
    return block;
}

static size_t block_size(const ArenaBlock *block) {
    return (size_t)(block->end - (const char *)block);
}

static void block_free(ArenaBlock *block) {
    size_t size = block_size(block);
    if (size < LEAST_MAPPED_SIZE) {
        free(block);
    } else {
        munmap(block, size);
    }
}

static ArenaBlock *block_with_room(Arena *arena, size_t room) {
    ArenaBlock *current = arena->block;
    if (current && room <= (size_t)(current->end - current->next)) return current;
    /* What fills a block of its own leaves the current one open for what comes next. */
    if (current && room >= BLOCK_SIZE)
        return current->previous = block_create(room, current->previous);
    return arena->block = block_create(room > BLOCK_SIZE ? room : BLOCK_SIZE, current);
}

void *arena_allocate(Arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) out_of_memory();
    /* There is always a gap after it, in which a sanitizer can see an overrun. */
    size_t room = (count * size / ALIGNMENT + 1) * ALIGNMENT;
    ArenaBlock *block = block_with_room(arena, room);
    char *memory = block->next;
    block->next += room;
    ASAN_UNPOISON_MEMORY_REGION(memory, count * size);
    return memory;
}

void *arena_grow(Arena *arena, void *items, int count, size_t size) {
    assert(count >= 0 && (items || count == 0));
    if (count == 0) return arena_allocate(arena, FIRST_LIST_SIZE, size);
    bool full = count >= FIRST_LIST_SIZE && (count & (count - 1)) == 0;
    if (!full) return items;
    return memcpy(arena_allocate(arena, 2 * (size_t)count, size), items, (size_t)count * size);
}

char *arena_copy(Arena *arena, const char *data, size_t size) {
    char *copy = arena_allocate(arena, size + 1, 1);
    return size ? memcpy(copy, data, size) : copy;
}

Bytes arena_copy_bytes(Arena *arena, Bytes bytes) {
    return (Bytes){arena_copy(arena, bytes.data, bytes.size), bytes.size};
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = arena_allocate(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

size_t arena_size(const Arena *arena) {
    size_t size = 0;
    for (const ArenaBlock *block = arena->block; block; block = block->previous)
        size += block_size(block);
    return size;
}

void arena_free(Arena *arena) {
    ArenaBlock *block = arena->block;
    arena->block = NULL;
    while (block) {
        ArenaBlock *previous = block->previous;
        block_free(block);
        block = previous;
    }
}
