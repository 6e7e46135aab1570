/* The page of the settings on which each action is given its controls. */
#pragma once

#include "ui/app.h"

/* Start one as `{.action = NONE}`. */
typedef struct Rebinding {
    Scroll scroll;
    int action; /* that is waiting for a control, or NONE */
    Device device;
    float seconds_left;
} Rebinding;

/* Call before the frame's widgets: while it waits, it takes every key for itself. Each is true if
 * the bindings changed. */
bool rebinding_listen(Rebinding *rebinding, App *app, Bindings *bindings);
bool rebinding_draw(Rebinding *rebinding, Ui *ui, Rect space, Bindings *bindings);
