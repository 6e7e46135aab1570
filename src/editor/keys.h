/* The keyboard: everything that the mouse does has a key too. */
#pragma once

#include "editor/state.h"

void keys_handle(Editor *editor, const SDL_KeyboardEvent *key);

/* Moves the camera by the keys that are held. */
void keys_update(Editor *editor);

/* Lists them all in a space, in two columns. */
void keys_draw_help(Ui *ui, Rect space);
