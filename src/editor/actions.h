/* What can be asked of the editor, by a key or by a button alike. Each ends any gesture first, and
 * tells the author if it cannot be done. */
#pragma once

#include "editor/state.h"

/* The selected object, or the level, ready for an edit. */
Piece action_begin(Editor *editor);

/* Makes that edit a step of the history. */
bool action_finish(Editor *editor, const Piece *piece);

void action_select(Editor *editor, Item item);

/* Takes the camera to the selection. */
void action_visit(Editor *editor);

/* In the middle of the picture. */
void action_add(Editor *editor, const Preset *preset);
void action_duplicate(Editor *editor);
void action_delete(Editor *editor);
void action_undo(Editor *editor);
void action_redo(Editor *editor);

void action_save(Editor *editor, bool overwrite);
void action_load_file(Editor *editor);

/* Asks first if there is unsaved work. */
void action_leave(Editor *editor);

/* From a point of the picture, or with NULL from the tee. */
void action_try(Editor *editor, const vec2s *point);

/* Starts the solver, or puts it away. */
void action_solve(Editor *editor);

void action_set_par(Editor *editor, int par);

/* Writes the solver's run beside the level, as its author's. */
void action_keep_run(Editor *editor, const Solved *solved);

void action_open_dialog(Editor *editor, Dialog dialog);
