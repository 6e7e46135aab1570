/* The few best trials, no two of them alike. */
#pragma once

#include "solver/judge.h"

enum { SHORTLIST_LENGTH = 8 };

/* The best first. */
typedef struct Shortlist {
    Trial trials[SHORTLIST_LENGTH];
    int count;
} Shortlist;

/* Keeps a trial if it leaves few enough strokes, and fewer than any other that ends alike. */
void shortlist_offer(Shortlist *list, const Trial *trial);

/* Whether two trials leave the game so alike that only one is worth following. */
bool trials_alike(const Trial *a, const Trial *b);
