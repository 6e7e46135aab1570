/* What the editor's tests share: a level in a scratch file, and a workbench on it. */
#pragma once

#include "base/file.h"
#include "editor/properties.h"
#include "editor/roster.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static Arena arena;

static inline void write_text(const char *path, const char *text) {
    Error error;
    if (!file_write(path, bytes_of(text), &error)) fail_msg("%s", error.message);
}

static inline const char *read_text(const char *path) {
    Bytes text = {0};
    Error error;
    if (!file_read(&arena, path, MAX_LEVEL_BYTES, &text, &error)) fail_msg("%s", error.message);
    return text.data;
}

static inline const char *starter(void) {
    return read_text(path_of_data(&arena, "assets/starter.yaml"));
}

/* A file that no other test has used. */
static inline const char *new_level(const char *text) {
    static int count;
    const char *path = scratch_path(arena_format(&arena, "étang %d.yaml", count++));
    write_text(path, text);
    return path;
}

static inline void open_bench(Workbench *bench, const char *path) {
    Error error;
    if (!workbench_open(bench, path, scratch_path("drafts"), &error)) fail_msg("%s", error.message);
}

static inline Piece begin(const Workbench *bench, int object) {
    Edit *edit = ARENA_NEW(&arena, Edit, 1);
    *edit = (Edit){&arena, bench->settled->text};
    return piece_of(edit, bench->settled, object);
}

/* Settles the piece's edit, and returns the text. */
static inline const char *finish(Workbench *bench, const Piece *piece) {
    Error error;
    if (!workbench_propose(bench, piece->edit, &error))
        fail_msg("%s in\n%s", error.message, piece->edit->text.data);
    workbench_settle(bench);
    return bench->settled->text.data;
}
