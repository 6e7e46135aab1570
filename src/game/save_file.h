/* The player's own files, by a schema whose first key is `format`. Nothing in them is ever lost: a
 * save is whole or not made, and a file that cannot be understood is moved aside. */
#pragma once

#include "level/schema.h"

/* The first field of a save's schema. */
#define SAVE_FORMAT_FIELD(Type, version) \
    { "format", VALUE_INTEGER, offsetof(Type, format), 1, version, {version}, .required = true }

/* Reads a save's text. A failure names the first fault, and leaves the record its defaults. */
bool save_parse(Arena *arena, const Schema *schema, Bytes text, void *record, Error *error);

typedef struct SaveFile {
    const char *path;
    bool held_back; /* it could be neither read nor moved aside, so it must not be written */
} SaveFile;

/* With no file the record has its defaults. So it has after a failure, which says where the file
 * went. */
bool save_file_load(SaveFile *file, Arena *arena, const Schema *schema, void *record, Error *error);

/* After a failure the old file is as it was. */
bool save_file_store(const SaveFile *file, const Schema *schema, const void *record, Error *error);
