/* Benchmarks. A part is one file in parts/ that defines `const Benchmark NAME_benchmark`. */
#pragma once

#include "base/error.h"

typedef struct Benchmark {
    const char *name;
    bool (*run)(Error *error); /* prints its rows with bench_row */
} Benchmark;

/* Every part, with NULL after the last. */
extern const Benchmark *const BENCHMARKS[];

/* The processor time that one call takes on this thread, in seconds: the best of several batches,
 * so that a busy machine changes it little. */
double bench_seconds(void (*work)(void *context), void *context);

/* Seconds on the wall clock, for work that waits or uses other threads. */
double bench_clock(void);

void bench_row(const char *what, double value, const char *unit);
