/* Records every attempt. One that has ended is saved by another thread, so that a retry never waits
 * for the disk. */
#pragma once

#include "replay/journal.h"
#include "replay/recorder.h"

#include <SDL.h>

enum { MAX_DESTINATIONS = 3 };

typedef struct Take {
    Recorder recorder;
    Journal journal;
    const char *destinations[MAX_DESTINATIONS]; /* some may be NULL */
    Journal *unsaved;                           /* the recording's */
    SDL_Thread *saver;
    SDL_atomic_t saving;
    bool failed;
    Error error;
} Take;

/* It must stay where it is. */
typedef struct Recording {
    Take takes[2];
    int current;
    bool running;
    const char *folder; /* for journals, or NULL for none */
    const char *rescue; /* where the running attempt goes after a kill */
    Journal unsaved;    /* of the last attempt that was to be kept, if it could be saved nowhere */
} Recording;

void recording_create(Recording *recording, Arena *arena, const char *folder);

/* Waits, and leaves an attempt that could not be saved to journal_recover. */
void recording_close(Recording *recording);

/* Begins an attempt from the tee. The course must last until recording_wait. */
void recording_start(Recording *recording, const Course *course, const char *rescue);

/* Does nothing unless an attempt is running. */
void recording_add(Recording *recording, Command command, const World *world, const Events *events);

/* Ends a running attempt, and starts saving it to each path that is not NULL. */
void recording_seal(Recording *recording, const char *const destinations[MAX_DESTINATIONS]);

/* Returns once everything that was sealed is on the disk, or has failed. */
void recording_wait(Recording *recording);

/* True once for each failure to save. */
bool recording_take_failure(Recording *recording, Error *error);
