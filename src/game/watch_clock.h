/* Where in a replay the picture is, and how fast that moves. */
#pragma once

#include "base/common.h"

/* Start one as `{.length = ticks, .loop = loop}`. */
typedef struct WatchClock {
    int length; /* ticks */
    bool loop;
    double tick;
    int doublings; /* of the speed; negative for slow motion */
    bool paused;
    float seconds_at_end;
    bool jumped; /* time has not run on smoothly; whoever acts on that clears it */
} WatchClock;

void watch_clock_advance(WatchClock *clock, float seconds);

/* Times the usual speed, whether or not it is paused. */
float watch_clock_speed(const WatchClock *clock);

/* Doubles the speed so many times, within its limits. */
void watch_clock_shift(WatchClock *clock, int doublings);

/* At the end of the replay, playing starts it again. */
void watch_clock_toggle(WatchClock *clock);

void watch_clock_seek(WatchClock *clock, double tick);

/* Pauses, and moves by whole ticks. */
void watch_clock_step(WatchClock *clock, int ticks);

static inline bool watch_clock_ended(const WatchClock *clock) {
    return clock->tick >= clock->length;
}
