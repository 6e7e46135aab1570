/* The solver, run beside the editor on a copy of the level. */
#pragma once

#include "replay/replay.h"
#include "solver/solver.h"

typedef struct Solving Solving;

/* What it came to. */
typedef struct Solved {
    const Course *course;
    const char *summary;
    int par;    /* that it suggests, or 0 */
    Replay run; /* the finished hole, or the run that got furthest */
} Solved;

/* The level must have no faults in its text. NULL if no thread can be started. */
Solving *solving_start(LevelSource source, Error *error);

/* Cancels it if it is still at work, and frees it. It takes NULL too. */
void solving_stop(Solving *solving);

/* Whether it is about this very text. */
bool solving_is_of(const Solving *solving, Bytes text);

/* NULL until it is done. */
const Solved *solving_result(Solving *solving);

SolverProgress solving_progress(Solving *solving);
