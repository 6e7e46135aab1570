/* Records a run as it is played. */
#pragma once

#include "replay/replay.h"

typedef struct Recorder {
    Replay replay; /* the run so far: whole, and ready to save, after every call */
    const Course *course;
    int most_ticks;
} Recorder;

/* Sets room aside in the arena for a run of up to `most_ticks`, at most MAX_REPLAY_TICKS. Room that
 * is never used costs no memory. Nothing below allocates. */
Recorder recorder_create(Arena *arena, int most_ticks);

/* Begins a new run, with the world as world_start gives it. */
void recorder_start(Recorder *recorder, const Course *course);

/* Adds one world_step: its command, and the world and the events that came of it. Ticks past the
 * recorder's room are left out. */
void recorder_add(Recorder *recorder, Command command, const World *world, const Events *events);
