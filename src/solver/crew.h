/* The solver's threads, and the only part of it that sees the clock. */
#pragma once

#include "solver/solver.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Crew {
    SolverSettings settings;
    pthread_t foreman;           /* the thread that started the crew, and gives the orders */
    SolverProgress progress;     /* touched only by that */
    double started, next_report; /* s */
    atomic_llong throws;
    atomic_int verdict; /* SOLVER_FOUND_NO_WAY, until something stops it */
} Crew;

void crew_start(Crew *crew, SolverSettings settings);

/* Calls `work` once for each number below `count`, in any order and on any thread, and reports
 * progress meanwhile. Each call must write only its own results. If the crew is stopped afterwards,
 * some calls may be missing or cut short. */
void crew_share(Crew *crew, int count, void (*work)(void *context, int number), void *context);

/* Any thread may. The first cause stands. */
void crew_stop(Crew *crew, SolverVerdict cause);

/* Long loops ask this often. For the foreman it also looks at the clock and reports progress. */
bool crew_stopped(Crew *crew);
