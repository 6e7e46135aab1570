/* Looks for good shots with one disc and one hand. It breeds them first as rough flights, many at a
 * time, then plays the best out in the simulation and breeds on from those. */
#pragma once

#include "base/random.h"
#include "solver/shot.h"

enum { SHORTLIST_LENGTH = 8 };

/* The best first. */
typedef struct Shortlist {
    Trial trials[SHORTLIST_LENGTH];
    int count;
} Shortlist;

typedef struct Effort {
    int scouted;     /* rough flights */
    int played;      /* shots in the simulation */
    bool one_handed; /* each disc is tried with only one hand */
} Effort;

/* Keeps a trial if it leaves few enough strokes, and fewer than any other that ends alike. */
void shortlist_offer(Shortlist *list, const Trial *trial);

/* Whether two trials leave the game so alike that only one is worth following. */
bool trials_alike(const Trial *a, const Trial *b);

Shortlist breeder_search(Judge *judge, int disc, Hand hand, Effort effort, Random random);
