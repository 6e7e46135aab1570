/* The cuts and insertions in a document's text that add, change and remove its nodes. */
#pragma once

#include "level/document.h"

/* Each returns the new text. `entry` is an item of the collection or, in a map, a value. */
Bytes splice_replace(Arena *arena, Bytes text, const YamlNode *collection, const YamlNode *entry,
                     const char *value);
Bytes splice_remove(Arena *arena, Bytes text, const YamlNode *collection, const YamlNode *entry);

/* Adds lines at the end of a collection, lined up with its entries, or joined by commas if it is in
 * brackets. For a list, they are the lines of one item. */
Bytes splice_add(Arena *arena, Bytes text, const YamlNode *collection, const char *lines);

/* Adds lines at the end of the whole text, after an empty one. */
Bytes splice_add_section(Arena *arena, Bytes text, const YamlNode *root, const char *lines);

/* Starts an indented block of lines under a key that has no value. */
Bytes splice_add_under(Arena *arena, Bytes text, const YamlNode *value, const char *lines);
