/* What every part of one attempt at a hole shares. It changes only between rounds of work. */
#pragma once

#include "solver/atlas.h"
#include "solver/crew.h"

enum { MAX_DEAD_ENDS = 256 };

typedef struct Quest {
    const Course *course;
    Atlas *atlas;
    Crew *crew;
    bool stars;     /* are wanted */
    bool forgiving; /* throws are judged by how they fare when fumbled, and are not caught */
    bool doubting;  /* lies are tried even where the chart knows no way to them */
    int patience;   /* ticks that an errand may simulate without getting any nearer */
    uint64_t seed;  /* changed for each round */

    vec3s dead_ends[MAX_DEAD_ENDS]; /* lies that the player turned out not to reach */
    int dead_end_count;
} Quest;

static inline void quest_add_dead_end(Quest *quest, vec3s lie) {
    if (quest->dead_end_count < MAX_DEAD_ENDS) quest->dead_ends[quest->dead_end_count++] = lie;
}
