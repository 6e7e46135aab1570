/* A run from its files: a script played on its level, or a replay with its hole built. */
#pragma once

#include "replay/script.h"

typedef struct LoadedRun {
    const Course *course;
    Replay replay;
    bool ready; /* the two above are set, as they are even for a script that fails part-way */
} LoadedRun;

/* Each lives in the arena, and prints its faults to a stream, as a compiler would. */

const Course *run_load_level(Arena *arena, const char *path, FILE *faults);

/* Plays a script on the level that it names, as far as confinement.h allows that in `folder`. */
bool run_from_script(Arena *arena, const char *path, const char *folder, LoadedRun *run,
                     FILE *faults);

/* Plays it on a level of the user's own choice. */
bool run_from_script_on(Arena *arena, const char *path, const char *level, LoadedRun *run,
                        FILE *faults);

bool run_from_replay(Arena *arena, const char *path, LoadedRun *run, FILE *faults);

/* A replay, or a script confined to its own folder, as the path's ending says. */
bool run_from_file(Arena *arena, const char *path, LoadedRun *run, FILE *faults);
