#include "level/names.h"

#include "level/text.h"

#include <string.h>

enum { COMPARED_LETTERS = 40 }; /* a guess looks no further into a name */

typedef struct NameEntry {
    struct NameEntry *children[4];
    const char *name;
    int number;
} NameEntry;

/* The C library's answer depends on the locale, and a level must read the same everywhere. */
static int lower_case(int letter) {
    static const struct {
        int first, last, step, shift;
    } CAPITALS[] = {
        {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x136, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1},  {0x386, 0x386, 1, 38},
        {0x388, 0x38A, 1, 37}, {0x38C, 0x38C, 1, 64}, {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32},
        {0x3C2, 0x3C2, 1, 1},  {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
    };
    for (int i = 0; i < COUNT_OF(CAPITALS) && letter >= CAPITALS[i].first; i++) {
        if (letter <= CAPITALS[i].last && (letter - CAPITALS[i].first) % CAPITALS[i].step == 0) {
            return letter + CAPITALS[i].shift;
        }
    }
    return letter;
}

static int take_letter(const char **name) {
    return lower_case(text_take_letter(name));
}

bool names_match(const char *a, const char *b) {
    while (*a && *b) {
        if (take_letter(&a) != take_letter(&b)) return false;
    }
    return *a == *b;
}

static uint64_t hash_of(const NameIndex *index, const char *name) {
    uint64_t hash = 1;
    while (*name) {
        int letter = index->exact ? *name++ : take_letter(&name);
        hash ^= (uint64_t)letter;
        hash *= 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

/* The entries form a tree in which each level is chosen by two more bits of the hash. */
static NameEntry **link_to(NameIndex *index, const char *name) {
    NameEntry **link = &index->root;
    for (uint64_t hash = hash_of(index, name); *link; hash <<= 2) {
        const char *other = (*link)->name;
        if (index->exact ? strcmp(other, name) == 0 : names_match(other, name)) break;
        link = &(*link)->children[hash >> 62];
    }
    return link;
}

int *name_index_slot(NameIndex *index, Arena *arena, const char *name) {
    NameEntry **link = link_to(index, name);
    if (!*link) {
        *link = ARENA_NEW(arena, NameEntry, 1);
        **link = (NameEntry){.name = name, .number = NONE};
    }
    return &(*link)->number;
}

int name_index_find(const NameIndex *index, const char *name) {
    NameIndex view = *index;
    const NameEntry *entry = *link_to(&view, name);
    return entry ? entry->number : NONE;
}

static int spell(const char *name, int letters[COMPARED_LETTERS]) {
    int count = 0;
    while (*name && count < COMPARED_LETTERS) letters[count++] = take_letter(&name);
    return count;
}

static int slips_between(const char *typed, const char *candidate) {
    int a[COMPARED_LETTERS], b[COMPARED_LETTERS];
    int rows = spell(typed, a), columns = spell(candidate, b);
    int cost[COMPARED_LETTERS + 1][COMPARED_LETTERS + 1];
    for (int i = 0; i <= rows; i++) cost[i][0] = i;
    for (int j = 0; j <= columns; j++) cost[0][j] = j;
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            int least = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            cost[i][j] = swapped ? int_min(least, cost[i - 2][j - 2] + 1) : least;
        }
    }
    /* A word spelt out where its short form was wanted, as "latitude" for "lat", is a near miss. */
    int shared = int_min(rows, columns);
    bool shortened = shared >= 3 && cost[shared][shared] == 0;
    return shortened ? int_min(cost[rows][columns], 1) : cost[rows][columns];
}

void guess_offer(Guess *guess, const char *candidate) {
    int slips = slips_between(guess->typed, candidate);
    if (!guess->nearest || slips < guess->slips) *guess = (Guess){guess->typed, candidate, slips};
}

bool guess_is_likely(const Guess *guess) {
    return guess->nearest && guess->slips <= 1 + (int)strnlen(guess->typed, COMPARED_LETTERS) / 4;
}
