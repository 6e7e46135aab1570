#include "game/save_file.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SAVE_BYTES = 1024 * 1024 };

bool save_parse(Arena *arena, const Schema *schema, Bytes text, void *record, Error *error) {
    Diagnostics faults = {.arena = arena, .path = schema->noun, .text = text};
    if (schema_parse(arena, schema, record, &faults)) return true;
    schema_defaults(schema, record);
    const Diagnostic *first = &faults.items[0];
    return FAIL(error, "line %d: %s", first->mark.line, first->message);
}

static void set_aside(SaveFile *file, Arena *arena, Error *error) {
    const char *name = path_name(file->path), *aside = file_set_aside(arena, file->path);
    file->held_back = !aside;
    if (file->held_back) {
        error_format(error,
                     "%s can be neither read nor moved aside (%s), so it will not be saved\n  %s",
                     name, strerror(errno), error->message);
    } else {
        error_format(error, "%s cannot be read, and has been kept as %s\n  %s", name,
                     path_name(aside), error->message);
    }
}

bool save_file_load(SaveFile *file, Arena *arena, const Schema *schema, void *record,
                    Error *error) {
    schema_defaults(schema, record);
    file->held_back = false;
    if (!file_exists(file->path)) return true;
    Bytes text;
    if (file_read(arena, file->path, MAX_SAVE_BYTES, &text, error) &&
        save_parse(arena, schema, text, record, error)) {
        return true;
    }
    set_aside(file, arena, error);
    return false;
}

static bool write_if_readable(const char *path, Bytes text, Error *error) {
    if (text.size > MAX_SAVE_BYTES) return FAIL(error, "%s is full", path);
    return file_write(path, text, error);
}

bool save_file_store(const SaveFile *file, const Schema *schema, const void *record, Error *error) {
    if (file->held_back)
        return FAIL(error, "%s is left as it is, since it could not be read", file->path);
    Arena arena = {0};
    Bytes text;
    bool stored = schema_write(&arena, schema, record, &text, error) &&
                  write_if_readable(file->path, text, error);
    arena_free(&arena);
    return stored;
}
