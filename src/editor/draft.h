/* Unsaved work, kept in a folder of the player's so that it outlives a kill. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct Draft {
    uint64_t base; /* the fingerprint of the file that the work started from */
    Bytes text;
} Draft;

uint64_t fingerprint_of(Bytes text);

/* Where a level's draft goes: the same place however the level's path is spelt. */
const char *draft_path(Arena *arena, const char *folder, const char *level_path);

bool draft_write(const char *path, Draft draft, Error *error);
bool draft_read(Arena *arena, const char *path, Draft *draft, Error *error);
