#include "bench/bench.h"

#include <stdio.h>
#include <time.h>

#define ENTRY(name) extern const Benchmark name##_benchmark;
#include "bench/entries.inc"
#undef ENTRY

const Benchmark *const BENCHMARKS[] = {
#define ENTRY(name) &name##_benchmark,
#include "bench/entries.inc"
#undef ENTRY
    NULL,
};

enum { BATCHES = 5 };
static const double BATCH_SECONDS = 0.02;

static double seconds_on(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double bench_clock(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

static double time_batch(void (*work)(void *), void *context, int calls) {
    double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < calls; i++) work(context);
    return seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
}

double bench_seconds(void (*work)(void *context), void *context) {
    int calls = 1;
    double best = time_batch(work, context, calls);
    while (best < BATCH_SECONDS) {
        calls *= 2;
        best = time_batch(work, context, calls);
    }
    for (int batch = 1; batch < BATCHES; batch++) {
        double seconds = time_batch(work, context, calls);
        if (seconds < best) best = seconds;
    }
    return best / calls;
}

void bench_row(const char *what, double value, const char *unit) {
    int decimals = value >= 100 ? 0 : value >= 1 ? 2 : 4;
    printf("  %-64s %10.*f %s\n", what, decimals, value, unit);
    fflush(stdout);
}
