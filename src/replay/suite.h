/* Finds the scripts and replays in folders. trial.h tests each. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct SuiteFile {
    const char *path;
    const char *folder; /* that it is confined to: the one that was added, or else its own */
} SuiteFile;

typedef struct Suite {
    SuiteFile *files;
    int count;
} Suite;

/* Adds a file, or every .script and .replay below a folder, in the order of their names. */
bool suite_add(Arena *arena, Suite *suite, const char *path, Error *error);
