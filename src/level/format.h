/* The level format, as tables. Reading, the faults, the reference page, the JSON Schema and the
 * editor's fields all come from them. */
#pragma once

#include "level/level.h"
#include "level/schema.h"

enum { MAX_NAME_LENGTH = 80, MAX_LINE_LENGTH = 400, MAX_DISCS = 64 };

typedef struct ObjectList {
    LevelObject *objects;
    int count;
} ObjectList;

/* A level's file as it is read, before its lists are joined and its names looked up. */
typedef struct LevelFile {
    Level level;
    LevelObject tee, basket;
    ObjectList lists[OBJECT_KIND_COUNT];
    DiscCatalogue discs;
    Reference bag[MAX_BAG];
    int bag_count;
} LevelFile;

extern const Schema LEVEL_SCHEMA; /* of a LevelFile */
extern const Schema PLACE_SCHEMA;
extern const Schema OBJECT_SCHEMAS[OBJECT_KIND_COUNT]; /* of a LevelObject */
extern const Field DISC_ITEM;                          /* a DiscSpec in a list */

/* The level's key for a kind of object: a list or, for the tee and the basket, a record. */
const Field *format_field_of(ObjectKind kind);

/* The other way: the kind of object that a key of the level holds, or NONE. */
int format_kind_of(const Field *field);

/* Adds a fault for each repeated name among the discs that were read from the map's `discs`. */
void check_disc_names(const DiscCatalogue *catalogue, const YamlNode *map,
                      Diagnostics *diagnostics);
