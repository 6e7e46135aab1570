/* Values of a YAML file that C has no type for. */
#pragma once

#include "level/diagnostics.h"

/* A number that has no default. */
typedef struct Optional {
    bool given;
    float value;
} Optional;

/* Something else in the file, by name. */
typedef struct Reference {
    const char *name; /* NULL if none was given */
    int object;       /* in Level.objects, or NONE */
    Mark mark;
} Reference;
