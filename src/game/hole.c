#include "game/hole.h"

#include "base/file.h"

#include <SDL.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ID = 60 };

const char *hole_id(Arena *arena, const char *path) {
    char real[PATH_MAX], own[PATH_MAX];
    if (!realpath(path, real)) snprintf(real, sizeof real, "%s", path);
    size_t own_length = realpath(path_of_data(arena, "levels"), own) ? strlen(own) : 0;
    bool is_own = own_length > 0 && strncmp(real, own, own_length) == 0 && real[own_length] == '/';

    const char *stem =
        path_with_extension(arena, is_own ? real + own_length + 1 : path_name(real), "");
    char *id = arena_format(arena, "%.*s", LONGEST_ID, stem);
    for (char *letter = id; *letter; letter++) {
        if ((unsigned char)*letter > 'z' || !SDL_isalnum(*letter)) *letter = '-';
    }
    return is_own ? id : arena_format(arena, "%s-%08x", id, SDL_crc32(0, real, strlen(real)));
}

const char *hole_run_path(Arena *arena, const char *replays, const char *path, RunKind kind) {
    if (kind == RUN_AUTHOR) return path_with_extension(arena, path, ".replay");
    return arena_format(arena, "%s/%s-%s.replay", replays, hole_id(arena, path),
                        kind == RUN_BEST ? "best" : "latest");
}

bool hole_open(Hole *hole, const char *path, const char *replays, Error *error) {
    *hole = (Hole){0};
    Arena *arena = &hole->arena;
    hole->path = arena_format(arena, "%s", path);
    hole->id = hole_id(arena, path);
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++)
        hole->runs[kind] = hole_run_path(arena, replays, path, kind);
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
           bytes_equal(run->source.text, hole->course->level->source.text);
}
