/* One attempt at a hole, whole: the level, the commands, hashes to check them by, and a track to
 * watch. docs/replays.md describes its file. */
#pragma once

#include "replay/hash.h"
#include "replay/track.h"

enum {
    REPLAY_FORMAT = 1,
    MAX_REPLAY_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND,
    CHECKPOINT_TICKS = TICKS_PER_SECOND / 2,
};

/* How a run ended. */
typedef struct Outcome {
    int ticks;
    int strokes;
    int clock;      /* ticks of play, up to the holing */
    uint32_t stars; /* a bit for each that was collected */
    bool holed;
    uint32_t hash; /* of the final state */
} Outcome;

typedef struct Replay {
    int simulation_version;
    LevelSource source; /* course_load builds the hole from this */
    Outcome outcome;
    Command *commands;   /* outcome.ticks of them */
    Hashes *checkpoints; /* at tick 0 and every CHECKPOINT_TICKS after it, then at the last tick */
    Track track;
} Replay;

Outcome outcome_of(const World *world);

/* "holed, 3 strokes, 12.50 s, 1 star". */
const char *outcome_describe(Arena *arena, Outcome outcome);

/* An empty replay, with room for so many ticks and events. */
Replay replay_allocate(Arena *arena, int ticks, int events);

/* Plays at most MAX_REPLAY_TICKS commands from the tee, and records them. The replay lives in the
 * arena and refers to the course's texts. */
Replay replay_from_commands(Arena *arena, const Course *course, const Command *commands, int count);

/* Reads and checks a file, without building its level. The replay lives in the arena. */
bool replay_load(Arena *arena, const char *path, Replay *replay, Error *error);

/* Writes the file in one step, as file_write does. */
bool replay_save(const Replay *replay, const char *path, Error *error);

/* Builds the replay's own hole, or returns NULL with the first fault of its level. */
const Course *replay_course(Arena *arena, const Replay *replay, Error *error);
