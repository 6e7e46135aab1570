#include "game/watch_clock.h"

#include "course/moment.h"

static const float LOOP_REST = 1.5F; /* s at the end, before a loop starts again */
enum { MOST_DOUBLINGS = 3 };         /* either way */

float watch_clock_speed(const WatchClock *clock) {
    return ldexpf(1, clock->doublings);
}

void watch_clock_advance(WatchClock *clock, float seconds) {
    if (clock->paused) return;
    double ticks = (double)(seconds * watch_clock_speed(clock)) * TICKS_PER_SECOND;
    clock->tick = fmin(clock->tick + ticks, clock->length);
    clock->seconds_at_end = watch_clock_ended(clock) ? clock->seconds_at_end + seconds : 0;
    if (clock->loop && clock->seconds_at_end > LOOP_REST) watch_clock_seek(clock, 0);
}

void watch_clock_shift(WatchClock *clock, int doublings) {
    clock->doublings = int_clamp(clock->doublings + doublings, -MOST_DOUBLINGS, MOST_DOUBLINGS);
}

void watch_clock_toggle(WatchClock *clock) {
    bool ended = watch_clock_ended(clock);
    clock->paused = !clock->paused && !ended;
    if (ended) watch_clock_seek(clock, 0);
}

void watch_clock_seek(WatchClock *clock, double tick) {
    tick = fmax(0, fmin(tick, clock->length));
    clock->jumped |= tick != clock->tick;
    clock->tick = tick;
    clock->seconds_at_end = 0;
}

void watch_clock_step(WatchClock *clock, int ticks) {
    clock->paused = true;
    clock->tick = int_clamp((int)clock->tick + ticks, 0, clock->length);
}
