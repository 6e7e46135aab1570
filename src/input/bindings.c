#include "input/bindings.h"

#include <SDL.h>

#define KEY(name) \
    { CONTROL_KEY, SDL_SCANCODE_##name }
#define MOUSE(name) \
    { CONTROL_MOUSE, SDL_BUTTON_##name }
#define BUTTON(name) \
    { CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_##name }
#define AXIS(half, name) \
    { CONTROL_AXIS_##half, SDL_CONTROLLER_AXIS_##name }

static const struct {
    const char *name, *title;
    Control key, pad, mouse;
} ACTIONS[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward, more power", KEY(W), AXIS(MINUS, LEFTY)},
    [ACTION_BACK] = {"back", "Back, less power", KEY(S), AXIS(PLUS, LEFTY)},
    [ACTION_LEFT] = {"left", "Left, bank left", KEY(A), AXIS(MINUS, LEFTX)},
    [ACTION_RIGHT] = {"right", "Right, bank right", KEY(D), AXIS(PLUS, LEFTX)},
    [ACTION_LOOK_UP] = {"look_up", "Look or aim up", KEY(UP), AXIS(MINUS, RIGHTY)},
    [ACTION_LOOK_DOWN] = {"look_down", "Look or aim down", KEY(DOWN), AXIS(PLUS, RIGHTY)},
    [ACTION_LOOK_LEFT] = {"look_left", "Look or aim left", KEY(LEFT), AXIS(MINUS, RIGHTX)},
    [ACTION_LOOK_RIGHT] = {"look_right", "Look or aim right", KEY(RIGHT), AXIS(PLUS, RIGHTX)},
    [ACTION_JUMP] = {"jump", "Jump, swim up", KEY(SPACE), BUTTON(A)},
    [ACTION_DIVE] = {"dive", "Dive, cancel a throw", KEY(LSHIFT), BUTTON(B)},
    [ACTION_AIM] = {"aim", "Aim", KEY(F), AXIS(PLUS, TRIGGERLEFT), MOUSE(RIGHT)},
    [ACTION_THROW] = {"throw", "Throw", KEY(RETURN), AXIS(PLUS, TRIGGERRIGHT), MOUSE(LEFT)},
    [ACTION_PREVIOUS_DISC] = {"previous_disc", "Previous disc", KEY(Q), BUTTON(LEFTSHOULDER)},
    [ACTION_NEXT_DISC] = {"next_disc", "Next disc", KEY(E), BUTTON(RIGHTSHOULDER)},
    [ACTION_HAND] = {"hand", "Backhand or forehand", KEY(H), BUTTON(X)},
    [ACTION_FACE] = {"face", "Face the disc or basket", KEY(TAB), BUTTON(Y)},
    [ACTION_OVERVIEW] = {"overview", "Planet overview", KEY(M), BUTTON(DPAD_UP)},
    [ACTION_GIVE_UP] = {"give_up", "Give up the disc", KEY(G), BUTTON(DPAD_DOWN)},
    [ACTION_RETRY] = {"retry", "Retry", KEY(R), BUTTON(BACK)},
    [ACTION_PAUSE] = {"pause", "Pause", KEY(ESCAPE), BUTTON(START)},
};

static const char *const MOUSE_BUTTONS[] = {
    [SDL_BUTTON_LEFT] = "Left click",   [SDL_BUTTON_MIDDLE] = "Middle click",
    [SDL_BUTTON_RIGHT] = "Right click", [SDL_BUTTON_X1] = "Mouse 4",
    [SDL_BUTTON_X2] = "Mouse 5",
};

/* Short enough for a prompt. A control that is not here is labelled with its name. */
static const struct {
    Control control;
    const char *label;
} LABELS[] = {
    {KEY(LSHIFT), "Shift"},
    {KEY(ESCAPE), "Esc"},
    {BUTTON(A), "A"},
    {BUTTON(B), "B"},
    {BUTTON(X), "X"},
    {BUTTON(Y), "Y"},
    {BUTTON(BACK), "Back"},
    {BUTTON(START), "Start"},
    {BUTTON(LEFTSHOULDER), "LB"},
    {BUTTON(RIGHTSHOULDER), "RB"},
    {BUTTON(LEFTSTICK), "L3"},
    {BUTTON(RIGHTSTICK), "R3"},
    {AXIS(PLUS, TRIGGERLEFT), "LT"},
    {AXIS(PLUS, TRIGGERRIGHT), "RT"},
};

const char *action_name(Action action) {
    return ACTIONS[action].name;
}

const char *action_title(Action action) {
    return ACTIONS[action].title;
}

Device control_device(Control control) {
    assert(control.kind != CONTROL_NONE);
    if (control.kind == CONTROL_KEY) return DEVICE_KEYBOARD;
    return control.kind == CONTROL_MOUSE ? DEVICE_MOUSE : DEVICE_PAD;
}

static ControlText text_of(const char *name, const char *ending) {
    ControlText text = {""};
    if (name) snprintf(text.text, sizeof text.text, "%s%s", name, ending);
    return text;
}

/* SDL has no name for the key beside the left Shift of most European keyboards. */
static ControlText key_name(int code) {
    return text_of(code == SDL_SCANCODE_NONUSBACKSLASH ? "Non-US Backslash"
                                                       : SDL_GetScancodeName((SDL_Scancode)code),
                   "");
}

ControlText control_name(Control control) {
    int code = control.code;
    switch (control.kind) {
    case CONTROL_KEY: return key_name(code);
    case CONTROL_MOUSE:
        return text_of(code < COUNT_OF(MOUSE_BUTTONS) ? MOUSE_BUTTONS[code] : "", "");
    case CONTROL_BUTTON: return text_of(SDL_GameControllerGetStringForButton(code), "");
    case CONTROL_AXIS_PLUS: return text_of(SDL_GameControllerGetStringForAxis(code), "+");
    case CONTROL_AXIS_MINUS: return text_of(SDL_GameControllerGetStringForAxis(code), "-");
    default: return text_of("none", "");
    }
}

bool control_parse(Device device, const char *name, Control *control) {
    *control = (Control){0};
    if (SDL_strcasecmp(name, control_name(*control).text) == 0) return true;
    for (ControlKind kind = CONTROL_KEY; kind <= CONTROL_AXIS_MINUS && name[0]; kind++) {
        for (int code = 0; code < SDL_NUM_SCANCODES; code++) {
            *control = (Control){kind, code};
            if (control_device(*control) != device) break;
            if (SDL_strcasecmp(name, control_name(*control).text) == 0) return true;
        }
    }
    return false;
}

bool control_is_known(Control control) {
    /* SDL gives this key, which no common keyboard has, the same name as the usual Return. */
    if (control_equals(control, (Control)KEY(RETURN2))) return false;
    return control_name(control).text[0] != '\0';
}

ControlText control_label(Control control) {
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        if (control_equals(LABELS[i].control, control)) return text_of(LABELS[i].label, "");
    }
    if (control.kind == CONTROL_KEY) {
        const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)control.code));
        if (label[0]) return text_of(label, "");
    }
    return control_name(control);
}

Bindings bindings_default(void) {
    Bindings bindings;
    for (int action = 0; action < ACTION_COUNT; action++) {
        bindings.controls[action][DEVICE_KEYBOARD] = ACTIONS[action].key;
        bindings.controls[action][DEVICE_MOUSE] = ACTIONS[action].mouse;
        bindings.controls[action][DEVICE_PAD] = ACTIONS[action].pad;
    }
    return bindings;
}

void bindings_assign(Bindings *bindings, Action action, Control control) {
    Device device = control_device(control);
    int holder = bindings_find(bindings, control);
    if (holder != NONE) bindings->controls[holder][device] = bindings->controls[action][device];
    bindings->controls[action][device] = control;
}

int bindings_find(const Bindings *bindings, Control control) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (control_equals(bindings->controls[action][control_device(control)], control))
            return action;
    }
    return NONE;
}
