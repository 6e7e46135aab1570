/* A level file as the game holds it: built, watched for changes, and with its runs beside it. */
#pragma once

#include "game/progress.h"
#include "ui/file_watch.h"

typedef enum RunKind { RUN_BEST, RUN_LATEST, RUN_AUTHOR, RUN_KIND_COUNT } RunKind;

typedef struct Hole {
    const char *path;
    const char *runs[RUN_KIND_COUNT]; /* paths, of files that may not exist */
    const Course *course;             /* the last version that had no faults */
    RecordKey key;                    /* of that version */
    Diagnostics faults;               /* of the file as it is now */
    FileWatch watch;                  /* of the level and the discs */
    Arena arena, course_arena;
    Arena spare_arena; /* holds the faults, or the course before */
} Hole;

/* What a level file or a course's folder goes by in the progress and in the names of replays: plain
 * ASCII, and for a shipped one the same wherever the game is installed. */
const char *hole_id(Arena *arena, const char *path);

/* The key of a level file with this text. Unless the level is a shipped one, any edit gives another
 * version, except of comments, layout, `name` and `about`. */
RecordKey hole_key(Arena *arena, const char *path, Bytes text);

/* `replays` is the player's folder of them. After a failure, which names the first fault, there is
 * nothing to close. */
bool hole_open(Hole *hole, const char *path, const char *replays, Error *error);
void hole_close(Hole *hole);

/* Reads the file again. True if it replaced the course, and the old one then lasts until the next
 * call; otherwise the faults say why not. */
bool hole_reload(Hole *hole);

/* False if there is no such run, or the level has been edited since, in the sense of hole_key. */
bool hole_load_run(const Hole *hole, Arena *arena, RunKind kind, Replay *run);
