#include "base/arena.h"

#include <sanitizer/asan_interface.h> /* its macros do nothing in an ordinary build */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 32, BLOCK_SIZE = 64 * 1024, FIRST_LIST_SIZE = 8 };

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    char *next, *end;
} ArenaBlock;

static _Noreturn void out_of_memory(void) {
    fputs("hyzer: out of memory\n", stderr);
    abort();
}

static void add_block(Arena *arena, size_t least) {
    size_t size = sizeof(ArenaBlock) + ALIGNMENT + (least > BLOCK_SIZE ? least : BLOCK_SIZE);
    /* A block that calloc takes from the system is zero already: untouched pages cost nothing. */
    ArenaBlock *block = calloc(1, size);
    if (!block) out_of_memory();
    char *start = (char *)(block + 1);
    *block =
        (ArenaBlock){arena->block, start + (-(uintptr_t)start % ALIGNMENT), (char *)block + size};
    ASAN_POISON_MEMORY_REGION(block->next, (size_t)(block->end - block->next));
    arena->block = block;
}

void *arena_allocate(Arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) out_of_memory();
    /* There is always a gap after it, in which a sanitizer can see an overrun. */
    size_t total = (count * size / ALIGNMENT + 1) * ALIGNMENT;
    if (!arena->block || total > (size_t)(arena->block->end - arena->block->next)) {
        add_block(arena, total);
    }
    char *memory = arena->block->next;
    arena->block->next += total;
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

void arena_free(Arena *arena) {
    while (arena->block) {
        ArenaBlock *previous = arena->block->previous;
        free(arena->block);
        arena->block = previous;
    }
}
