/* The editor's widgets. Each panel cuts its room off a space. */
#pragma once

#include "editor/state.h"

#define PANEL_MARGIN 10.0F /* units round and inside a panel */
#define PANEL_ROW 28.0F

/* The selection's fields, or the level's. Its widgets come first, so that a field that is being
 * typed in is taken before any button acts. */
void inspector_draw(Editor *editor, Rect *space);

void toolbar_draw(Editor *editor, Rect *space);

/* What can be added, or what there is. */
void shelf_draw(Editor *editor, Rect *space);

/* The solver's progress or result, the level's faults, and the keys that matter now. */
void status_draw(Editor *editor, Rect space);

/* In place of all the others. */
void dialog_draw(Editor *editor);

/* A sheet of paper with narrow margins. Returns the space inside them. */
static inline Rect panel_sheet(Ui *ui, Rect rect) {
    ui_panel(ui, rect);
    return rect_inset(rect, PANEL_MARGIN);
}
