/* Changes to a YAML text that touch only what they concern: comments, order, layout, line endings
 * and encoding all stay.
 *
 * A path is keys and list indexes with slashes between: "platforms/2/size/0". A value is YAML on
 * one line: "4.5", "[4, 4, 1]", "{lat: 0, lon: 30}". A change below an alias writes the alias out
 * first, so its anchor stays as it is. */
#pragma once

#include "base/error.h"
#include "level/document.h"

/* A text on its way through changes. After one has failed the rest do nothing, so check once. */
typedef struct Edit {
    Arena *arena; /* holds each new text */
    Bytes text;
    bool failed;
    Error error;
} Edit;

/* Whether the text has a path by now. */
bool edit_has(Edit *edit, const char *path);

/* Replaces a value, or adds its key and any missing ones above it. */
void edit_set(Edit *edit, const char *path, const char *value);

/* Takes out a key or an item, if it is there. A list or a map that this would empty goes too. */
void edit_remove(Edit *edit, const char *path);

/* Adds an item to a list, laid out like the last one. */
void edit_append(Edit *edit, const char *path, const char *value);

/* Fails the edit with a reason, unless it has failed already. */
#define edit_refuse(edit, ...) \
    ((edit)->failed = (edit)->failed || !FAIL(&(edit)->error, __VA_ARGS__))

/* Any text as a value, quoted if it must be. */
const char *edit_quote(Edit *edit, const char *text);

/* A node as a value, with its aliases written out. */
const char *edit_spell(Edit *edit, const YamlNode *node);

/* The node at a path, or NULL. */
const YamlNode *yaml_follow(const YamlNode *root, const char *path);
