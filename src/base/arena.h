/* Memory by lifetime: allocate freely, then release all of it at once. A zeroed Arena is ready.
 * Every input has a stated limit, so running out of memory is not a bad file, and aborts. */
#pragma once

#include "base/common.h"

typedef struct Arena {
    struct ArenaBlock *block; /* the one that is being filled; it links to all the others */
} Arena;

/* Zeroed, and aligned for any type and for vector loads. */
void *arena_allocate(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, Type, count) ((Type *)arena_allocate(arena, (size_t)(count), sizeof(Type)))

/* Makes room for one more item in a list that starts as NULL and grows only through this call, and
 * returns where the list now is. ARENA_PUSH also counts the new, zeroed item and points to it. */
void *arena_grow(Arena *arena, void *items, int count, size_t size)
    __attribute__((returns_nonnull));
#define ARENA_PUSH(arena, items, count) \
    ((items) = arena_grow(arena, items, count, sizeof *(items)), &(items)[(count)++])

/* Each gives a copy with a zero byte after it. */
char *arena_copy(Arena *arena, const char *data, size_t size);
Bytes arena_copy_bytes(Arena *arena, Bytes bytes);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* The bytes that it has set aside, of which it may have touched far fewer. */
size_t arena_size(const Arena *arena);

/* Releases everything, and leaves the arena ready for use. The Arena may itself lie in what it
 * holds, and is then gone too. */
void arena_free(Arena *arena);
