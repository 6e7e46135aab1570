/* What a player can ask for, and which key, button or stick asks for it. */
#pragma once

#include "base/common.h"

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_JUMP,
    ACTION_DIVE,
    ACTION_AIM,
    ACTION_THROW,
    ACTION_PREVIOUS_DISC,
    ACTION_NEXT_DISC,
    ACTION_HAND,
    ACTION_FACE,
    ACTION_OVERVIEW,
    ACTION_GIVE_UP,
    ACTION_RETRY,
    ACTION_PAUSE,
    ACTION_COUNT,
} Action;

/* As the settings file spells it, and as a screen shows it. */
const char *action_name(Action action);
const char *action_title(Action action);

typedef enum Device { DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD, DEVICE_COUNT } Device;

typedef enum ControlKind {
    CONTROL_NONE,
    CONTROL_KEY,   /* a scancode: a place on the keyboard, whatever its layout */
    CONTROL_MOUSE, /* a button */
    CONTROL_BUTTON,
    CONTROL_AXIS_PLUS, /* one half of a pad's axis */
    CONTROL_AXIS_MINUS,
} ControlKind;

typedef struct Control {
    ControlKind kind;
    int code; /* SDL's */
} Control;

static inline bool control_equals(Control a, Control b) {
    return a.kind == b.kind && a.code == b.code;
}

Device control_device(Control control);

/* Whether it has a name of its own, and so can be bound. */
bool control_is_known(Control control);

typedef struct ControlText {
    char text[40];
} ControlText;

/* As the settings file spells it, whatever the layout, and back. */
ControlText control_name(Control control);
bool control_parse(Device device, const char *name, Control *control);

/* What is printed on it, in the keyboard's present layout. */
ControlText control_label(Control control);

/* Each action has at most one control on each device. */
typedef struct Bindings {
    Control controls[ACTION_COUNT][DEVICE_COUNT];
} Bindings;

Bindings bindings_default(void);

/* An action that had the control gets the one that this action gives up. */
void bindings_assign(Bindings *bindings, Action action, Control control);

/* The action that a control asks for, or NONE. */
int bindings_find(const Bindings *bindings, Control control);
