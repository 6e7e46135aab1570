/* Finds a way to finish a hole through Commands alone: few strokes first, then little time.
 *
 * Every search is bounded by its work and never by the clock, so the result is the same on every
 * machine and for any number of threads. The time limit and a cancel can only end it early. */
#pragma once

#include "sim/world.h"

enum { MAX_SOLVER_THREADS = 256 };

typedef enum SolverStage { SOLVER_SEARCHING, SOLVER_RATING } SolverStage;

typedef struct SolverProgress {
    SolverStage stage;
    int attempt;    /* from 1; each is wider than the one before */
    int stroke;     /* that is being worked on */
    int64_t throws; /* tried so far */
    float nearest;  /* m from the basket, of the best lie that the player has reached */
    double seconds;
} SolverProgress;

typedef struct SolverSettings {
    int threads;       /* 0 for one on each core */
    double time_limit; /* seconds; 0 for none */
    bool stars;        /* collect every star too */
    bool forgiving;    /* only shots that a slightly unsteady hand could also make */
    bool skip_par;

    /* If given, called about ten times a second, on the thread that called solver_solve. It returns
     * false to cancel. */
    bool (*on_progress)(void *context, const SolverProgress *progress);
    void *context;
} SolverSettings;

typedef enum SolverVerdict {
    SOLVER_SOLVED,
    SOLVER_FOUND_NO_WAY,      /* even its widest attempt failed */
    SOLVER_WALLED_OFF,        /* the basket seems sealed in or out of range, so it stopped sooner */
    SOLVER_STAR_OUT_OF_REACH, /* likewise, a star that is wanted */
    SOLVER_OUT_OF_TIME,
    SOLVER_OUT_OF_ROOM, /* its charts of the level would take gigabytes */
    SOLVER_CANCELLED,
} SolverVerdict;

typedef struct Solution {
    SolverVerdict verdict;
    int star; /* for SOLVER_STAR_OUT_OF_REACH: which */

    /* From the tee: the finished hole or, failing that, the run that got furthest. */
    const Command *commands;
    int command_count;
    World end; /* after them */

    /* What a sensible player with a slightly unsteady hand averages, and the par that suits that.
     * Both are 0 if the hole was not solved, or if the estimate was skipped or cut short. */
    float expected_strokes;
    int par;

    SolverProgress progress; /* at the end */
} Solution;

/* Blocks until it is done. It only reads the course, and the solution lives in the arena. */
Solution solver_solve(Arena *arena, const Course *course, SolverSettings settings);

/* A line for a person, with no newline: the score and the par, or why it failed and how far it got.
 */
const char *solution_describe(Arena *arena, const Course *course, const Solution *solution);
