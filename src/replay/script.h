/* Runs written as text, one command a line. docs/replays.md describes the language. */
#pragma once

#include "replay/replay.h"

enum { MAX_SCRIPT_BYTES = 64 * 1024 * 1024, MAX_SCRIPT_FAULTS = 20 };

typedef struct Script {
    const char *path;
    Bytes text; /* UTF-8, without a byte-order mark */
} Script;

/* Both take a text as any editor saves it. The script lives in the arena. */
bool script_read(Arena *arena, const char *path, Script *script, Error *error);
bool script_decode(Arena *arena, const char *path, Bytes bytes, Script *script, Error *error);

/* The file that its first `level` line names, and the place of that name. With no such line they
 * are the .yaml of the script's own name, and the script's start. */
const char *script_level(Arena *arena, const Script *script, Mark *mark);

typedef struct Performance {
    bool started; /* every line made sense */
    Command *commands;
    int count;
} Performance;

/* Plays the script to its end, or to a line that cannot be carried out. False after adding its
 * faults and failed `expect` lines to the diagnostics, which it starts afresh. */
bool script_run(Arena *arena, const Script *script, const Course *course, Performance *performance,
                Diagnostics *diagnostics);

/* The text of a script that plays as the replay's commands do on the course, and expects the score
 * that they give. `level` is for its first line. */
Bytes script_from_replay(Arena *arena, const Replay *replay, const Course *course,
                         const char *level);
