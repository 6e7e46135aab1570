/* The faults of a text file, each with its place. */
#pragma once

#include "base/arena.h"

#include <stdio.h>

/* A place in a text. Both count from 1, and columns count characters. */
typedef struct Mark {
    int line, column;
} Mark;

typedef struct Diagnostic {
    Mark mark;
    const char *message; /* what is wrong, and what was expected */
    bool warning;        /* it is doubtful, but may be meant */
} Diagnostic;

enum { MAX_DIAGNOSTICS = 1000 };

/* Start one as `{.arena = &arena, .path = path, .text = text}`. */
typedef struct Diagnostics {
    Arena *arena;
    const char *path;
    Bytes text;
    Diagnostic *items;
    int count;
    int found;    /* faults, whether listed or not */
    int unlisted; /* those of them that came after MAX_DIAGNOSTICS */
} Diagnostics;

void diagnostics_add(Diagnostics *diagnostics, Mark mark, const char *format, ...) PRINTF_LIKE(3);

/* A warning is listed like a fault, but does not count as `found`. */
void diagnostics_warn(Diagnostics *diagnostics, Mark mark, const char *message);

/* Puts them in the order of the file, and drops those that an alias has repeated. */
void diagnostics_sort(Diagnostics *diagnostics);

/* Prints each as `file:line:column: error: message` and its source line, in the file's order. */
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
