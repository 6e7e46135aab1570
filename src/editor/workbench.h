/* A level that is being edited: its text, the course that this gives, undo, and the file.
 *
 * The text is all the state there is, and it always parses. A change is first proposed, which shows
 * it, and then settled, which makes it a step of the history. A drag proposes many changes, each to
 * the settled text, and settles the last. */
#pragma once

#include "course/course.h"
#include "editor/history.h"
#include "level/edit.h"

/* One text, and all that follows from it. */
typedef struct Version {
    Bytes text;
    Document document;
    const Course *course;
    Diagnostics faults; /* what course_check finds; in the order of the file */

    Arena arena;
    struct Version *older;
} Version;

typedef struct Workbench {
    const Version *settled;
    const Version *shown; /* the same, or what is proposed */
    History history;
    bool recovered; /* unsaved work was found on opening; it is the history's first step */
    Error warning; /* what went wrong with keeping unsaved work, for the caller to show and clear */
    Diagnostics file_faults; /* why the file, changed from outside, could not be loaded */

    const char *path, *draft_path;
    Bytes discs;
    /* Fingerprints: of the file as last seen, and of the one that the settled text started from. */
    uint64_t file, base;
    uint64_t fingerprint; /* of the settled text */
    Version *newest;
    Arena arena, file_arena;
} Workbench;

/* Fails on a level with faults in its text. After a success, close it. */
bool workbench_open(Workbench *bench, const char *path, const char *draft_folder, Error *error);

/* Unsaved work stays in its draft for the next time. */
void workbench_close(Workbench *bench);

/* Frees every version but the settled and the shown one. Until then all stay valid. */
void workbench_tidy(Workbench *bench);

/* Shows an edit of the settled text. It fails, and changes nothing, if the edit has failed or its
 * text has a fault. */
bool workbench_propose(Workbench *bench, const Edit *edit, Error *error);
void workbench_settle(Workbench *bench);
void workbench_withdraw(Workbench *bench);

/* Each settles first. False if there is no such step. */
bool workbench_undo(Workbench *bench);
bool workbench_redo(Workbench *bench);

/* Whether the settled text differs from the file. */
static inline bool workbench_unsaved(const Workbench *bench) {
    return bench->fingerprint != bench->file;
}

/* Whether it has changes of the author's own, which closing without a save would leave out. */
static inline bool workbench_edited(const Workbench *bench) {
    return bench->fingerprint != bench->base;
}

/* Whether the file has changed from outside, in a way that the text has not taken in. */
static inline bool workbench_conflicted(const Workbench *bench) {
    return bench->file != bench->base;
}

/* Looks at the file. If it has changed, and there are no edits to lose or `give_way` is set, loads
 * it as a step that can be undone. True if it did. */
bool workbench_reload(Workbench *bench, bool give_way);

typedef enum SaveResult { SAVE_DONE, SAVE_CONFLICT, SAVE_FAILED } SaveResult;

/* Replaces the file in one step, but not one that has changed from outside unless `overwrite`. */
SaveResult workbench_save(Workbench *bench, bool overwrite, Error *error);

/* Forgets the draft, so that closing loses the unsaved work. */
void workbench_discard(const Workbench *bench);
