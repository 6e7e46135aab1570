/* Frames and events as a track keeps them: in whole numbers, and measured from whatever makes them
 * change least. The order of the members is part of the replay format. */
#pragma once

#include "sim/world.h"

enum { SAMPLE_TICKS = TICKS_PER_SECOND / 20, MAX_TRACK_EVENTS = 1 << 18 };

typedef struct Sample {
    int32_t position[3];
    int32_t lean[3];     /* the player's up, less the course's */
    int32_t bearing;     /* of the heading */
    int32_t velocity[3]; /* to the right, forward and up */
    int32_t stance, in_water, aiming;
    int32_t disc_position[3], disc_normal[3];
    int32_t disc_state, disc_kind;
    int32_t strokes, clock, stars, free_throw;
    int32_t pressed[MAX_SWITCHES];
} Sample;

typedef struct TrackEvent {
    int32_t tick, kind, index, strength;
    int32_t offset[3]; /* from the player, in the last sample before the tick */
} TrackEvent;

/* Samples and checkpoints are kept in slots: at tick 0, every `interval` ticks, and at a run's last
 * tick. This is the first slot at or after a tick. */
static inline int slot_of(int tick, int interval) {
    return (tick + interval - 1) / interval;
}

static inline int slot_count(int ticks, int interval) {
    return slot_of(ticks, interval) + 1;
}

static inline int slot_tick(int slot, int interval, int ticks) {
    return int_min(slot * interval, ticks);
}

Sample sample_pack(const Frame *frame, const Course *course);

/* Any numbers give a frame that is safe to draw on the course. Its tick is left at 0. */
Frame sample_unpack(const Sample *sample, const Course *course);

/* `samples` are the track's, as far as the tick. */
TrackEvent event_pack(const Event *event, int tick, const Sample *samples);
Event event_unpack(const TrackEvent *packed, const Sample *samples);
