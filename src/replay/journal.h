/* A recording that survives a kill. The commands are added to a file twice a second; when the
 * attempt ends, or else at the next start, that file gives way to a replay. */
#pragma once

#include "replay/replay.h"

#include <limits.h>

/* A zeroed Journal is closed, and updating or closing it does nothing. */
typedef struct Journal {
    bool open, failed;
    int file;
    int ticks; /* written so far */
    char path[PATH_MAX];
    char claim[PATH_MAX]; /* the hidden file that vouches for its destination, or "" */
} Journal;

/* Starts a journal in a folder that exists. After a kill it becomes the replay `destination`. */
bool journal_open(Journal *journal, const char *folder, const char *destination, LevelSource source,
                  Error *error);

/* Call after each tick or frame with the run so far. It neither allocates nor waits for the disk.
 * After a failure it writes no more, and what it wrote before can still be recovered. */
bool journal_update(Journal *journal, const Replay *replay, Error *error);

/* The same, with the ticks that are not yet due: for a journal that is the only copy of its run. */
bool journal_flush(Journal *journal, const Replay *replay, Error *error);

/* Closes and deletes the journal: call it once the replay is saved, or is not wanted. */
void journal_close(Journal *journal);

/* Closes the journal and leaves it to journal_recover, as a kill would: for when a save fails. */
void journal_abandon(Journal *journal);

/* Turns each journal that a killed game left in the folder into its replay. Those of games that are
 * still running are left alone. One that was not written here, or whose destination is now anything
 * but a replay, becomes recovered-NAME.replay in the folder. */
bool journal_recover(const char *folder, Error *error);
