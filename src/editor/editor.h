/* The editing screen. It cannot play a hole itself, so it asks its caller to:
 *
 *     Editor *editor = editor_open(app, path, draft_folder, &error);
 *     while (app_next_frame(app)) {
 *         EditorRequest request = editor_frame(editor);
 *         if (request.kind == EDITOR_LEAVE) break;
 *         if (request.kind == EDITOR_STAY) continue;
 *         ...play or watch...
 *         editor_resume(editor);
 *     }
 *     editor_close(editor);
 */
#pragma once

#include "replay/replay.h"
#include "ui/app.h"

typedef struct Editor Editor;

typedef enum EditorRequestKind {
    EDITOR_STAY,
    EDITOR_LEAVE,
    EDITOR_TRY,
    EDITOR_WATCH
} EditorRequestKind;

/* What it points to lasts until the next editor_frame. */
typedef struct EditorRequest {
    EditorRequestKind kind;
    const Course *course; /* to try or watch, with any unsaved changes */
    Pose start;           /* to try it from */
    const Replay *run;    /* to watch */
} EditorRequest;

/* Unsaved work is kept in the folder, and found there again. NULL for a level that cannot be read
 * or has faults in its text. */
Editor *editor_open(App *app, const char *path, const char *draft_folder, Error *error);

/* The app must be shown another course before it draws again. */
void editor_close(Editor *editor);

/* Takes one frame's input, and draws it. */
EditorRequest editor_frame(Editor *editor);

/* Takes the screen back from another. */
void editor_resume(Editor *editor);
