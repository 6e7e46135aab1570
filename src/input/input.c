#include "input/input.h"

static const double REPEAT_DELAY = 0.38;  /* s */
static const double REPEAT_PERIOD = 0.08; /* s */

static const struct {
    SDL_Scancode keys[3];
    SDL_GameControllerButton button;
    Control stick;
} MENU_KEYS[MENU_KEY_COUNT] = {
    [MENU_UP] = {{SDL_SCANCODE_UP, SDL_SCANCODE_W},
                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                 {CONTROL_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTY}},
    [MENU_DOWN] = {{SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
                   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                   {CONTROL_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTY}},
    [MENU_LEFT] = {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                   SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                   {CONTROL_AXIS_MINUS, SDL_CONTROLLER_AXIS_LEFTX}},
    [MENU_RIGHT] = {{SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
                    SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                    {CONTROL_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}},
    [MENU_ACCEPT] = {{SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_KP_ENTER},
                     SDL_CONTROLLER_BUTTON_A},
    [MENU_BACK] = {{SDL_SCANCODE_ESCAPE}, SDL_CONTROLLER_BUTTON_B},
    [MENU_PREVIOUS] = {{SDL_SCANCODE_Q, SDL_SCANCODE_PAGEUP}, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    [MENU_NEXT] = {{SDL_SCANCODE_E, SDL_SCANCODE_PAGEDOWN}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
};

InputSettings input_default_settings(void) {
    return (InputSettings){.bindings = bindings_default(),
                           .mouse_speed = 1,
                           .stick_speed = 1,
                           .dead_zone = USUAL_DEAD_ZONE,
                           .rumble = true};
}

Control menu_key_control(MenuKey key, Device device) {
    if (device == DEVICE_PAD) return (Control){CONTROL_BUTTON, MENU_KEYS[key].button};
    return (Control){CONTROL_KEY, (int)MENU_KEYS[key].keys[0]};
}

static bool is_menu_key(Control control, MenuKey key) {
    for (int i = 0; i < COUNT_OF(MENU_KEYS[key].keys); i++) {
        if (control_equals(control, (Control){CONTROL_KEY, (int)MENU_KEYS[key].keys[i]}))
            return true;
    }
    return control_equals(control, menu_key_control(key, DEVICE_PAD)) ||
           control_equals(control, MENU_KEYS[key].stick);
}

void input_open_pads(void) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "playing without gamepads: %s", SDL_GetError());
    }
}

void input_close_pads(Input *input) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (input->pads[i]) SDL_GameControllerClose(input->pads[i]);
        input->pads[i] = NULL;
    }
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_begin_frame(Input *input) {
    input->frame = (InputFrame){0};
}

void input_end_frame(Input *input, double time) {
    if (input->repeating && time >= input->repeat_time) {
        input->frame.menu[input->repeated] = true;
        input->repeat_time = time + REPEAT_PERIOD;
    }
}

static void note_press(Input *input, Control control, double time) {
    input->device = control_device(control);
    input->frame.control = control;
    int action = bindings_find(&input->settings.bindings, control);
    if (action != NONE) {
        input->frame.pressed[action] = true;
        if (input->settings.bindings.controls[action][DEVICE_MOUSE].kind != CONTROL_NONE)
            input->clicks = input->device == DEVICE_MOUSE;
    }
    for (MenuKey key = 0; key < MENU_KEY_COUNT; key++) {
        if (!is_menu_key(control, key)) continue;
        input->frame.menu[key] = true;
        input->repeating = key <= MENU_RIGHT;
        input->repeated = key;
        input->repeat_time = time + REPEAT_DELAY;
    }
}

static void note_release(Input *input, Control control) {
    if (is_menu_key(control, input->repeated)) input->repeating = false;
}

static void set_value(Input *input, Control control, float value, double time) {
    int action = bindings_find(&input->settings.bindings, control);
    if (action == NONE) return;
    actions_add(&input->queue, (ActionChange){time, action, control_device(control), value});
}

static void handle_button(Input *input, Control control, bool down, double time) {
    if (!control_is_known(control)) return;
    if (down) note_press(input, control, time);
    if (!down) note_release(input, control);
    set_value(input, control, down, time);
}

static void set_axis(Input *input, int axis, float position, double time) {
    for (int half = 0; half < 2; half++) {
        Control control = {half ? CONTROL_AXIS_MINUS : CONTROL_AXIS_PLUS, axis};
        float value = glm_clamp_zo(half ? -position : position);
        bool *held = &input->axis_held[axis][half], was_held = *held;
        *held = control_is_held(value, was_held);
        if (*held && !was_held) note_press(input, control, time);
        if (!*held && was_held) note_release(input, control);
        set_value(input, control, value, time);
    }
}

/* The last pad's axes go unheard from now on, so they must not stay held. */
static void use_pad(Input *input, SDL_JoystickID pad, double time) {
    if (pad == input->pad) return;
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) set_axis(input, axis, 0, time);
    input->pad = pad;
}

static void handle_axis(Input *input, const SDL_ControllerAxisEvent *event, double time) {
    float position = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (control_is_held(fabsf(position), false)) use_pad(input, event->which, time);
    if (event->which == input->pad && event->axis < SDL_CONTROLLER_AXIS_MAX)
        set_axis(input, event->axis, position, time);
}

static void add_pad(Input *input, int device_index, double time) {
    for (int i = 0; i < MAX_PADS; i++) {
        if (input->pads[i]) continue;
        input->pads[i] = SDL_GameControllerOpen(device_index);
        if (input->device != DEVICE_PAD)
            use_pad(input, SDL_JoystickGetDeviceInstanceID(device_index), time);
        return;
    }
}

/* SDL has already let go of the pad's buttons and centred its sticks. */
static void remove_pad(Input *input, SDL_JoystickID id) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; pad && i < MAX_PADS; i++) {
        if (input->pads[i] != pad) continue;
        SDL_GameControllerClose(pad);
        input->pads[i] = NULL;
    }
    if (id != input->pad || input->device != DEVICE_PAD) return;
    input->frame.pad_lost = true;
    input->device = DEVICE_KEYBOARD;
}

void input_handle(Input *input, const SDL_Event *event, double time) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event->key.repeat) break;
        handle_button(input, (Control){CONTROL_KEY, (int)event->key.keysym.scancode},
                      event->key.state, time);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(input, (Control){CONTROL_MOUSE, event->button.button}, event->button.state,
                      time);
        break;
    case SDL_MOUSEMOTION: {
        vec2s moved = {{(float)event->motion.xrel, (float)-event->motion.yrel}};
        actions_add(&input->queue, (ActionChange){.time = time, .action = NONE, .mouse = moved});
        break;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.state) use_pad(input, event->cbutton.which, time);
        handle_button(input, (Control){CONTROL_BUTTON, event->cbutton.button}, event->cbutton.state,
                      time);
        break;
    case SDL_CONTROLLERAXISMOTION: handle_axis(input, &event->caxis, time); break;
    case SDL_CONTROLLERDEVICEADDED: add_pad(input, event->cdevice.which, time); break;
    case SDL_CONTROLLERDEVICEREMOVED: remove_pad(input, event->cdevice.which); break;
    default: break;
    }
}

Control input_control(const Input *input, Action action) {
    const Control *controls = input->settings.bindings.controls[action];
    Device device = input->device == DEVICE_PAD ? DEVICE_PAD
                    : input->clicks             ? DEVICE_MOUSE
                                                : DEVICE_KEYBOARD;
    return controls[controls[device].kind == CONTROL_NONE ? DEVICE_KEYBOARD : device];
}

bool input_spare_key(const Input *input, SDL_Scancode key) {
    Control control = {CONTROL_KEY, (int)key};
    return control_equals(input->frame.control, control) &&
           bindings_find(&input->settings.bindings, control) == NONE;
}

void input_rumble(const Input *input, float strength, float seconds) {
    if (!input->settings.rumble || input->device != DEVICE_PAD) return;
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(input->pad);
    float light = glm_clamp_zo(strength), heavy = light * light;
    if (pad)
        SDL_GameControllerRumble(pad, (Uint16)(heavy * UINT16_MAX), (Uint16)(light * UINT16_MAX),
                                 (Uint32)(seconds * 1000));
}
