/* Undo and redo for a text. Each step stores only the part that it changed. */
#pragma once

#include "base/arena.h"

/* A zeroed one is empty. */
typedef struct History {
    struct HistoryStep *steps;
    int count;
    int done; /* the steps after these have been undone */
} History;

/* Adds a step, in place of any that were undone. It lives in the arena. */
void history_add(History *history, Arena *arena, Bytes before, Bytes after);

/* Each takes the present text, and returns the one a step away. */
Bytes history_undo(History *history, Arena *arena, Bytes text);
Bytes history_redo(History *history, Arena *arena, Bytes text);

static inline bool history_can_undo(const History *history) {
    return history->done > 0;
}

static inline bool history_can_redo(const History *history) {
    return history->done < history->count;
}
