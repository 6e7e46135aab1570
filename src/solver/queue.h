/* A priority queue of numbered items. Ties go to the lower number, so the order is fully decided.
 */
#pragma once

#include "base/arena.h"

typedef struct QueueEntry {
    float cost;
    int item;
} QueueEntry;

/* Start one as `{arena}`. */
typedef struct Queue {
    Arena *arena;
    QueueEntry *entries; /* a binary heap */
    int count, room;
} Queue;

void queue_push(Queue *queue, float cost, int item);

/* Takes the cheapest entry. False if there is none. */
bool queue_pop(Queue *queue, QueueEntry *entry);
