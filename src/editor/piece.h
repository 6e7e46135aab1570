/* One of a level's objects, or the level as a whole, as the piece that an edit works on. */
#pragma once

#include "editor/workbench.h"
#include "level/format.h"

/* An object by its place in the file, which lasts while other lists change. */
typedef struct Item {
    ObjectKind kind;
    int index; /* in its list; NONE for no object */
} Item;

#define NO_ITEM ((Item){OBJECT_PLANET, NONE})

/* Both take and give NONE. An item that is not there is NONE too. */
Item item_of(const Level *level, int object);
int item_object(const Level *level, Item item);

/* Its name, or else its kind: "ramp", "pond". */
const char *object_title(const LevelObject *object);
const char *object_kind_name(const LevelObject *object);

/* It tells how things stood in a version, before the edit. */
typedef struct Piece {
    Edit *edit;
    const Version *version;
    const Course *course;
    int index; /* NONE for the level, which has none of the next two */
    const LevelObject *object;
    const Site *site;
    const char *path; /* in the text, ending in a slash: "platforms/2/"; "" for the level */
} Piece;

Piece piece_of(Edit *edit, const Version *version, int object);

/* Keys are paths from the piece: "move/rise". */
const Field *piece_field(const Piece *piece, const char *key);
const YamlNode *piece_node(const Piece *piece, const char *key);
void piece_set(const Piece *piece, const char *key, const char *value);
void piece_remove(const Piece *piece, const char *key);

/* The number at a key, or its default. */
float piece_number(const Piece *piece, const char *key);

/* Rounds a number to a step, keeps it in the key's range, and writes it unless it is already so. */
void piece_set_number(const Piece *piece, const char *key, float value, float step);

/* The key that holds a key of its place: for a planet, "lat" is at "above/lat". */
const char *piece_place_key(const Piece *piece, const char *key);

/* Its name as a value. One is made up and written if it has none. */
const char *piece_name(const Piece *piece);

/* A name that no object has, like `model` but for any number at its end. */
const char *unused_name(Arena *arena, const Level *level, const char *model);

const char *spell_rounded(Arena *arena, float value, float step);
