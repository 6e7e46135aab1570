/* The keyboard, the mouse and every gamepad, turned into actions for play and keys for menus. */
#pragma once

#include "input/actions.h"

#include <SDL.h>

#define USUAL_DEAD_ZONE 0.25F /* wider than a drift of 15% on both axes */

typedef struct InputSettings {
    Bindings bindings;
    float mouse_speed, stick_speed; /* of looking and aiming; 1 is the usual */
    float dead_zone;                /* of a stick's travel */
    bool invert_x, invert_y;
    bool rumble;
    bool power_assist; /* every throw has the target power, however it is timed */
} InputSettings;

InputSettings input_default_settings(void);

/* These cannot be rebound, so that no binding can lock a player out of the menus. */
typedef enum MenuKey {
    MENU_UP, /* the arrows, W A S D, the d-pad or the left stick; they repeat while held */
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,   /* Return, Space; A */
    MENU_BACK,     /* Esc; B */
    MENU_PREVIOUS, /* Q, Page Up; the left bumper */
    MENU_NEXT,     /* E, Page Down; the right bumper */
    MENU_KEY_COUNT,
} MenuKey;

/* The control to show for a menu key. */
Control menu_key_control(MenuKey key, Device device);

/* What has happened since the last frame. */
typedef struct InputFrame {
    bool menu[MENU_KEY_COUNT];
    bool pressed[ACTION_COUNT];
    Control control; /* the last that went down, if any */
    bool pad_lost;
} InputFrame;

enum { MAX_PADS = 8 };

/* Start one as `{.settings = ...}`. */
typedef struct Input {
    InputSettings settings;
    InputFrame frame;
    ActionQueue queue;
    Device device; /* the one last used, for prompts */
    bool clicks;   /* of a key and a mouse button for one action, the button was used last */

    SDL_GameController *pads[MAX_PADS];
    SDL_JoystickID pad; /* the one last used; only its sticks and triggers count */
    bool axis_held[SDL_CONTROLLER_AXIS_MAX][2];
    bool repeating;
    MenuKey repeated;
    double repeat_time;
} Input;

/* Looks for gamepads, which can take a while. Without them the game plays on. */
void input_open_pads(void);
void input_close_pads(Input *input);

/* A frame's events come between its beginning and its end. Times are seconds on any one clock. */
void input_begin_frame(Input *input);
void input_handle(Input *input, const SDL_Event *event, double time);
void input_end_frame(Input *input, double time);

/* The control to show for an action, on the device that is in use. */
Control input_control(const Input *input, Action action);

/* Whether a key has just been pressed that the player has not bound to anything. */
bool input_spare_key(const Input *input, SDL_Scancode key);

/* Shakes the pad if it is in use. Strength is 0 to 1. */
void input_rumble(const Input *input, float strength, float seconds);
