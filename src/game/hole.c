#include "game/hole.h"

#include "base/file.h"
#include "level/document.h"

#include <SDL.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ID = 60 };

static const char *resolve(Arena *arena, const char *path) {
    char resolved[PATH_MAX];
    return arena_format(arena, "%s", realpath(path, resolved) ? resolved : path);
}

/* What follows the folder of shipped levels in a resolved path, or NULL if it is not in there. */
static const char *shipped_name(Arena *arena, const char *path) {
    const char *folder = resolve(arena, path_of_data(arena, "levels"));
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

const char *hole_id(Arena *arena, const char *path) {
    path = resolve(arena, path);
    const char *shipped = shipped_name(arena, path);
    const char *stem = path_with_extension(arena, shipped ? shipped : path_name(path), "");
    char *id = arena_format(arena, "%.*s", LONGEST_ID, stem);
    for (char *letter = id; *letter; letter++) {
        if ((unsigned char)*letter > 'z' || !SDL_isalnum(*letter)) *letter = '-';
    }
    return shipped ? id : arena_format(arena, "%s-%08x", id, SDL_crc32(0, path, strlen(path)));
}

static uint32_t add_to_checksum(uint32_t sum, const YamlNode *node) {
    sum = SDL_crc32(sum, node->text, strlen(node->text) + 1);
    for (int i = 0; i < node->count; i++) sum = add_to_checksum(sum, &node->items[i]);
    return node->kind == YAML_SCALAR ? sum : SDL_crc32(sum, "]", 1);
}

/* Progress files hold these numbers, so the method cannot change. */
static int version_of(Bytes text) {
    Arena arena = {0};
    Document document;
    uint32_t sum = 0;
    bool parsed = document_parse(&arena, &document, &(Diagnostics){.arena = &arena, .text = text});
    for (int i = 0; parsed && i + 1 < document.root.count; i += 2) {
        const YamlNode *key = &document.root.items[i], *value = key + 1;
        if (names_match(key->text, "name") || names_match(key->text, "about")) continue;
        sum = add_to_checksum(add_to_checksum(sum, key), value);
    }
    arena_free(&arena);
    return record_version(sum);
}

RecordKey hole_key(Arena *arena, const char *path, Bytes text) {
    bool shipped = shipped_name(arena, resolve(arena, path));
    return (RecordKey){hole_id(arena, path), shipped ? ANY_VERSION : version_of(text)};
}

bool hole_open(Hole *hole, const char *path, const char *replays, Error *error) {
    *hole = (Hole){0};
    Arena *arena = &hole->arena;
    hole->path = arena_format(arena, "%s", path);
    const char *id = hole_id(arena, path);
    hole->runs[RUN_BEST] = arena_format(arena, "%s/%s-best.replay", replays, id);
    hole->runs[RUN_LATEST] = arena_format(arena, "%s/%s-latest.replay", replays, id);
    hole->runs[RUN_AUTHOR] = path_with_extension(arena, path, ".replay");
    file_watch_add(&hole->watch, arena, path);
    file_watch_add(&hole->watch, arena, path_of_data(arena, "assets/discs.yaml"));
    if (hole_reload(hole)) return true;
    const Diagnostic *first = &hole->faults.items[0];
    if (first->mark.line == 0) {
        error_format(error, "%s", first->message);
    } else {
        error_format(error, "%s, line %d: %s", path_name(hole->faults.path), first->mark.line,
                     first->message);
    }
    hole_close(hole);
    return false;
}

void hole_close(Hole *hole) {
    arena_free(&hole->arena);
    arena_free(&hole->course_arena);
    arena_free(&hole->spare_arena);
    hole->course = NULL;
}

bool hole_reload(Hole *hole) {
    Arena *arena = &hole->spare_arena;
    arena_free(arena);
    LevelSource source;
    Error error;
    if (!level_read(arena, hole->path, &source, &error)) {
        hole->faults = (Diagnostics){.arena = arena, .path = hole->path};
        diagnostics_add(&hole->faults, (Mark){0}, "%s", error.message);
        return false;
    }
    const Course *course = course_load(arena, source, &hole->faults);
    if (!course) {
        diagnostics_sort(&hole->faults);
        return false;
    }
    hole->key = hole_key(arena, hole->path, source.text);
    Arena old = hole->course_arena;
    hole->course_arena = *arena;
    *arena = old;
    hole->course = course;
    return true;
}

bool hole_load_run(const Hole *hole, Arena *arena, RunKind kind, Replay *run) {
    Error ignored; /* a ghost is a nicety */
    return file_is_regular(hole->runs[kind]) &&
           replay_load(arena, hole->runs[kind], run, &ignored) &&
           version_of(run->source.text) == version_of(hole->course->level->source.text);
}
