/* The screen on which a hole is played, from the fly-over to the result. */
#pragma once

#include "game/game.h"
#include "game/hole.h"

enum { MAX_PLAYERS = 4 };

/* What a button that would end a round says once it has been pressed. */
#define LEAVE_QUESTION "Really leave?"

typedef struct PlaySetup {
    /* Also saves each attempt here, except an unfinished one over a finished one; or NULL. */
    const char *record;
    bool fly_over;
    const char *caption; /* over the hole's name: "Hole 2 of 6"; or NULL */
    int player;          /* from 0 */
    bool taking_turns;
    const Replay *rivals; /* the turns before this one, shown as ghosts */
    int rival_count;
    const char *onward;   /* the label of the result's first button; NULL for none */
    const char *leave;    /* the label of the button that leaves */
    bool costly_to_leave; /* a round would be lost, so that button takes two presses */
    const Pose *trial;    /* starts here, keeps nothing, and leaves instead of pausing; or NULL */
} PlaySetup;

typedef struct PlayResult {
    bool onward;     /* the hole was finished, and the player wants what comes next */
    Outcome outcome; /* of the last attempt that was finished */
    bool from_tee;   /* that attempt began there, and not where a reload left the player */
    bool unrecorded; /* a replay could not be saved */
} PlayResult;

/* Reloads the hole whenever its file is saved. Afterwards its course is still the one shown. */
PlayResult play_hole(Game *game, Hole *hole, PlaySetup setup);
