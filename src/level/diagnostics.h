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
} Diagnostic;

/* Start one as `{.arena = &arena, .path = path, .text = text}`. */
typedef struct Diagnostics {
    Arena *arena;
    const char *path;
    Bytes text;
    Diagnostic *items;
    int count;
} Diagnostics;

void diagnostics_add(Diagnostics *diagnostics, Mark mark, const char *format, ...) PRINTF_LIKE(3);

/* Prints each as `file:line:column: error: message` with its source line, in the order of the file.
 */
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
