/* Holes one after another, for one to four players who take each hole in turn. */
#pragma once

#include "game/library.h"
#include "game/play.h"

typedef struct Round {
    const CourseEntry *course;
    int first, count; /* of its holes */
    int played;       /* of those, by everyone */
    int players;
    Outcome outcomes[MAX_COURSE_HOLES][MAX_PLAYERS];
    bool whole;  /* the course, and not practice on one hole */
    bool edited; /* a hole was, meanwhile, so the round sets no record */
    bool new_best;
} Round;

typedef struct Standing {
    Finish total;
    int par;
} Standing;

/* Over the holes that have been played. */
Standing round_standing(const Round *round, int player);

/* The player with the best total; of equals, the first. */
int round_leader(const Round *round);

/* The whole course, with the scorecard after each hole. */
void round_play(Game *game, const CourseEntry *course, int players);

/* One hole, and then the next for as long as the player likes. Returns the last that was begun. */
int round_practise(Game *game, const CourseEntry *course, int hole, int players);
