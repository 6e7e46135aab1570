/* Edits that add, copy, rename and delete objects, and keep what refers to them whole. */
#pragma once

#include "editor/arrange.h"

/* Something that can be added. */
typedef struct Preset {
    const char *label;
    const char *keys; /* besides its place, or NULL */
    ObjectKind kind;
    bool covers_planet; /* and so has no place on it */
    const char *name;   /* for one that is of use only with a name, or NULL */
} Preset;

/* Ends with one that has no label. */
extern const Preset PRESETS[];

/* Whether it can stand on a platform, and not only on the ground. */
bool kind_stands_on_things(ObjectKind kind);

/* Both return the new object. A copy is shifted, so that it can be seen. */
Item roster_add(const Piece *level, const Preset *preset, Spot spot);
Item roster_duplicate(const Piece *piece, vec3s shift);

/* What is placed from or on it gets lat and lon. It refuses to leave a switch, a pad or a hint
 * without a target. */
void roster_delete(const Piece *piece);

void roster_rename(const Piece *piece, const char *name);
