/* The editor's widgets, one panel to a file. Each cuts its room off a space. */
#pragma once

#include "editor/state.h"

#define PANEL_MARGIN 10.0F /* units round and inside a panel */
#define PANEL_ROW 28.0F

/* A sheet of paper with narrow margins. Returns the space inside them. */
static inline Rect panel_sheet(Ui *ui, Rect rect) {
    ui_panel(ui, rect);
    return rect_inset(rect, PANEL_MARGIN);
}

/* The part of the window that shows the course. The inspector has the rest. */
Rect panels_picture(const Ui *ui);

/* The selection's fields, or the level's. Its widgets come first, so that a field that is being
 * typed in is taken before any button acts. Under a dialog it has none. */
void inspector_draw(Editor *editor);

void toolbar_draw(Editor *editor, Rect *space);

/* What can be added, or what there is. */
void shelf_draw(Editor *editor, Rect *space);

/* The solver's progress or result, the level's faults, and the keys that matter now. */
void status_draw(Editor *editor, Rect space);

/* Over the inspector, and in place of the others. */
void dialog_draw(Editor *editor);
