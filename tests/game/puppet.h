/* Runs the whole game with nothing on any screen, a frame at a time, with a virtual gamepad and
 * made-up keys. The game has a thread of its own, but it and the test never run at once. */
#pragma once

#include "base/file.h"
#include "game/screens.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define PUPPET_FRAME_SECONDS 0.05F
enum { PUPPET_PATIENCE = 600 }; /* frames */

typedef struct Puppet {
    const char *level; /* to play, or NULL for the title */
    const char *record;
    int width, height; /* 0 for a small picture, which is quick to draw */
    bool on_screen;    /* in a real window after all */

    Game *game; /* NULL once it has ended */
    bool succeeded;
    Error error;
    SDL_Thread *thread;
    SDL_sem *game_turn, *test_turn;
    SDL_Joystick *pad;
    int rumbles;
} Puppet;

static inline void puppet_hand_over(App *app, void *context) {
    (void)app;
    Puppet *puppet = context;
    SDL_SemPost(puppet->test_turn);
    SDL_SemWait(puppet->game_turn);
}

static inline int puppet_run_game(void *context) {
    Puppet *puppet = context;
    GameOptions options = {puppet->width ? puppet->width : 320,
                           puppet->height ? puppet->height : 240, QUALITY_LOW,
                           .driver = {PUPPET_FRAME_SECONDS, puppet_hand_over, puppet}};
    Game *game = puppet->game = game_open(options, &puppet->error);
    if (game) {
        puppet->succeeded = puppet->level ? game_play_file(game, puppet->level, puppet->record,
                                                           "Quit", &puppet->error)
                                          : game_menu(game, &puppet->error);
        game_close(game);
    }
    puppet->game = NULL;
    SDL_SemPost(puppet->test_turn);
    return 0;
}

static inline void puppet_frames(Puppet *puppet, int count) {
    for (int i = 0; i < count && puppet->game; i++) {
        SDL_SemPost(puppet->game_turn);
        SDL_SemWait(puppet->test_turn);
    }
}

/* Gives the games that follow a new, empty folder to save in. */
static inline void puppet_move_house(const char *name) {
    setenv("XDG_DATA_HOME", scratch_path(name), true);
    Error error;
    assert_true(folder_make(scratch_path(name), &error));
}

/* A path in the player's folder. It lasts until the next call. */
static inline const char *puppet_path(const char *name) {
    static char path[1024];
    snprintf(path, sizeof path, "%s/hyzer/%s", getenv("XDG_DATA_HOME"), name);
    return path;
}

static inline void puppet_write(const char *name, const char *text) {
    Error error;
    assert_true(folder_make(puppet_path("levels"), &error));
    assert_true(file_write(puppet_path(name), (Bytes){text, strlen(text)}, &error));
}

static inline void puppet_start(Puppet *puppet) {
    setenv("SDL_VIDEODRIVER", puppet->on_screen ? "x11" : "offscreen", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    puppet->game_turn = SDL_CreateSemaphore(0);
    puppet->test_turn = SDL_CreateSemaphore(0);
    puppet->thread = SDL_CreateThread(puppet_run_game, "game", puppet);
    SDL_SemWait(puppet->test_turn);
    if (!puppet->game) fail_msg("%s", puppet->error.message);
    puppet_frames(puppet, 1);
}

static inline void puppet_stop(Puppet *puppet) {
    if (puppet->game) SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    puppet_frames(puppet, PUPPET_PATIENCE);
    SDL_WaitThread(puppet->thread, NULL);
    SDL_DestroySemaphore(puppet->game_turn);
    SDL_DestroySemaphore(puppet->test_turn);
    puppet->thread = NULL;
    puppet->game_turn = puppet->test_turn = NULL;
}

static inline const char *puppet_state(const Puppet *puppet) {
    return puppet->game ? puppet->game->app.narration : "ended";
}

/* Lets frames pass until the game narrates a text. */
static inline void puppet_wait(Puppet *puppet, const char *text) {
    for (int i = 0; i < PUPPET_PATIENCE && !strstr(puppet_state(puppet), text); i++)
        puppet_frames(puppet, 1);
    assert_contains(puppet_state(puppet), text);
}

static inline void puppet_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                                       .keysym = {key, SDL_GetKeyFromScancode(key)}}});
}

static inline void puppet_tap(Puppet *puppet, SDL_Scancode key) {
    puppet_key(key, true);
    puppet_frames(puppet, 1);
    puppet_key(key, false);
    puppet_frames(puppet, 1);
}

static inline void puppet_click(Puppet *puppet, vec2s at) {
    vec2s pixel = glms_vec2_scale(at, puppet->game->app.ui.scale);
    for (int down = 1; down >= 0; down--) {
        SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                              .button = SDL_BUTTON_LEFT, .state = (Uint8)down,
                                              .x = (int)pixel.x, .y = (int)pixel.y}});
        puppet_frames(puppet, 1);
    }
}

static inline int puppet_feel_rumble(void *context, Uint16 heavy, Uint16 light) {
    ((Puppet *)context)->rumbles += heavy || light;
    return 0;
}

/* From -1 to 1 for a stick, and from 0 to 1 for a trigger. */
static inline void puppet_axis(Puppet *puppet, SDL_GameControllerAxis axis, float value) {
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) value = 2 * value - 1;
    SDL_JoystickSetVirtualAxis(puppet->pad, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX));
}

static inline void puppet_plug_in(Puppet *puppet) {
    SDL_VirtualJoystickDesc pad = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   SDL_CONTROLLER_AXIS_MAX,
                                   SDL_CONTROLLER_BUTTON_MAX,
                                   .userdata = puppet,
                                   .Rumble = puppet_feel_rumble};
    puppet->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    assert_non_null(puppet->pad);
    puppet_axis(puppet, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    puppet_axis(puppet, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    puppet_frames(puppet, 2);
}

static inline void puppet_unplug(Puppet *puppet) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickIsVirtual(i)) SDL_JoystickDetachVirtual(i);
    }
    SDL_JoystickClose(puppet->pad);
}

static inline void puppet_press(Puppet *puppet, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(puppet->pad, button, (Uint8)down);
        puppet_frames(puppet, 1);
    }
}

/* Holds the key or the trigger, and lets go on the mark. */
static inline void puppet_throw(Puppet *puppet, Device device) {
    for (int down = 1; down >= 0; down--) {
        if (device == DEVICE_PAD)
            puppet_axis(puppet, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, (float)down);
        if (device != DEVICE_PAD) puppet_key(SDL_SCANCODE_RETURN, down);
        puppet_wait(puppet, down ? "on the mark" : "flying");
    }
}

/* One putt, on a planet that is quick to draw. */
#define PUPPET_PUTT                             \
    "format: 1\nname: Tap In\npar: 2\n"         \
    "planets: [{radius: 30, resolution: 12}]\n" \
    "tee: {lat: 0, lon: 0, facing: 20}\n"       \
    "basket: {lat: 0, lon: 12}\n"
