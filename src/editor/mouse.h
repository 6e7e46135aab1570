/* The mouse over the scene: selecting, dragging knobs and objects, placing, and the camera. */
#pragma once

#include "editor/state.h"

/* Takes one of the frame's events. Call mouse_update after the last. */
void mouse_handle(Editor *editor, const SDL_Event *event);
void mouse_update(Editor *editor);

/* A new object follows the pointer until a click puts it down. */
void mouse_start_placing(Editor *editor, const Preset *preset);

/* Both end any gesture. A drag that is finished keeps its change. */
void mouse_finish(Editor *editor);
void mouse_cancel(Editor *editor);
