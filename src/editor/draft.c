#include "editor/draft.h"

#include "base/file.h"
#include "level/level.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The first line is a comment, so that a draft can also be rescued by hand. */
#define HEADING "# Unsaved work on the level with the fingerprint "
enum { FINGERPRINT_DIGITS = 16, HEADING_SIZE = sizeof HEADING + FINGERPRINT_DIGITS };

uint64_t fingerprint_of(Bytes text) {
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (size_t i = 0; i < text.size; i++) hash = (hash ^ (uint8_t)text.data[i]) * 0x100000001B3U;
    return hash;
}

const char *draft_path(Arena *arena, const char *folder, const char *level_path) {
    char resolved[PATH_MAX];
    const char *whole = realpath(level_path, resolved) ? resolved : level_path;
    return arena_format(arena, "%s/%016" PRIx64 ".draft", folder, fingerprint_of(bytes_of(whole)));
}

bool draft_write(const char *path, Draft draft, Error *error) {
    Arena arena = {0};
    char *data = ARENA_NEW(&arena, char, HEADING_SIZE + draft.text.size + 1);
    sprintf(data, HEADING "%016" PRIx64 "\n", draft.base);
    memcpy(data + HEADING_SIZE, draft.text.data, draft.text.size);
    bool written = folder_make(path_beside(&arena, path, ""), error) &&
                   file_write(path, (Bytes){data, HEADING_SIZE + draft.text.size}, error);
    arena_free(&arena);
    return written;
}

bool draft_read(Arena *arena, const char *path, Draft *draft, Error *error) {
    Bytes file;
    if (!file_read(arena, path, HEADING_SIZE + MAX_LEVEL_BYTES, &file, error)) return false;
    if (file.size < HEADING_SIZE || strncmp(file.data, HEADING, strlen(HEADING)) != 0) {
        return FAIL(error, "it is damaged");
    }
    draft->base = strtoull(file.data + strlen(HEADING), NULL, 16);
    draft->text = (Bytes){file.data + HEADING_SIZE, file.size - HEADING_SIZE};
    return true;
}
