/* Names as people type them: in any letter case, and sometimes misspelt. */
#pragma once

#include "base/arena.h"

/* Case is ignored in the Latin, Greek and Cyrillic alphabets. */
bool names_match(const char *a, const char *b);

/* Numbers by name. A zeroed one is empty. */
typedef struct NameIndex {
    struct NameEntry *root;
    bool exact; /* letter case counts */
} NameIndex;

/* The name's number, to read or set; NONE if the name is new. The index refers to the name. */
int *name_index_slot(NameIndex *index, Arena *arena, const char *name);

/* The name's number, or NONE. */
int name_index_find(const NameIndex *index, const char *name);

/* Finds what a misspelt name was meant to be: start one as `{name}`, and offer each candidate. */
typedef struct Guess {
    const char *typed;
    const char *nearest; /* NULL until a candidate is offered */
    int slips;           /* letters to add, drop, change or swap to make that */
} Guess;

void guess_offer(Guess *guess, const char *candidate);

/* Whether the nearest is near enough to be what was meant. */
bool guess_is_likely(const Guess *guess);
