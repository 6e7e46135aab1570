/* The keys of an object or of the level as lines to show and change, straight from the format's
 * tables. */
#pragma once

#include "editor/piece.h"

typedef struct Property {
    const char *key;     /* from the piece: "move/rise", "size/0" */
    const char *label;   /* "rise", "across" */
    const char *heading; /* of the record that it is in, or NULL */
    const char *help;
    const Field *field;
    const char *value; /* as written, or else the default; "" if there is none */
} Property;

typedef struct Properties {
    Property *items;
    int count;
} Properties;

/* Those that apply to the piece as it is. They live in its edit's arena. */
Properties properties_of(const Piece *piece);

/* Gives a property what was typed, or its default for "". Whatever else must change with it does:
 * references follow a new name, and keys that a new shape does not take go. */
void property_set(const Piece *piece, const Property *property, const char *text);
