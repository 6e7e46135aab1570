/* Notices when files are saved, also by a text editor that renames a new file over the old. */
#pragma once

#include "base/arena.h"

/* A zeroed one watches nothing. */
typedef struct FileWatch {
    const char **paths;
    int count;
    uint64_t stamp; /* of all their sizes, times and identities */
    bool settling;  /* they changed at the last look, and may be half written */
    double next_look;
} FileWatch;

/* The watch lives in the arena, and copies the path. */
void file_watch_add(FileWatch *watch, Arena *arena, const char *path);
void file_watch_add_folder(FileWatch *watch, Arena *arena, const char *folder);

/* True once for each change, within about a tenth of a second. `now` is seconds on any clock. */
bool file_watch_changed(FileWatch *watch, double now);
