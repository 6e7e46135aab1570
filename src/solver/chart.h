/* A map of a course with some of its switches on: spots, and the passages between them. */
#pragma once

#include "solver/passage.h"
#include "solver/switches.h"

typedef struct Link {
    int from, to; /* spots */
    Passage passage;
} Link;

/* The links of spot `s` are those from `first[s]` up to `first[s + 1]`. */
typedef struct LinkIndex {
    Link *links;
    int *first;
} LinkIndex;

typedef struct Chart {
    const Course *course;
    Moment moment; /* at which those switches have done their work */
    const Spot *spots;
    int spot_count;
    BoundsTree tree; /* of the spots */
    LinkIndex leaving, arriving;
} Chart;

/* `switches` has a bit for each that is on. If the crew is stopped, the chart is left unfinished.
 */
Chart chart_make(Arena *arena, const Course *course, uint32_t switches, Crew *crew);

/* The nearest spot to a position, if possible one in sight of it. There is always one. */
int chart_locate(const Chart *chart, vec3s position);

/* The same among the spots where the player can be. */
int chart_locate_player(const Chart *chart, vec3s position);

/* Marks every spot that the player can probably get to from one. */
void chart_flood(Arena *scratch, const Chart *chart, int start, bool *reached);
