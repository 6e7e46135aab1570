/* What lasts as long as the window: the app, the sound, and the player's settings and progress. */
#pragma once

#include "game/progress.h"
#include "game/settings.h"
#include "ui/app.h"

/* What the command line asks for, over the settings and for this run alone. */
typedef struct GameOptions {
    int width, height; /* 0 for the saved size */
    int quality;       /* a Quality, or NONE */
    bool narrate;
    AppDriver driver;
} GameOptions;

/* What the play last drew, which stays behind the menus that open over it. */
typedef struct Picture {
    Staging staging;
    Camera camera;
} Picture;

typedef struct Game {
    App app;
    Audio *audio; /* NULL until the first frame has been shown */
    Settings settings;
    Progress progress;
    Arena arena;
    const char *levels, *replays, *drafts; /* the player's folders */
    bool saves;                            /* those can be written to */
    SaveFile settings_file, progress_file;

    bool holds_mouse; /* in this frame */

    struct Backdrop *backdrop; /* what lives behind the menus; with none, `picture` is shown */
    Picture picture;
} Game;

/* Opens the window, or returns NULL. Trouble with the player's files is no failure: it is reported
 * and the game goes on. */
Game *game_open(GameOptions options, Error *error);
void game_close(Game *game);

/* app_next_frame, and the sounds of the interface. It also frees the mouse, unless the last frame
 * called game_hold_mouse. It is also false while a dropped file waits, so that every screen gives
 * way to that. */
bool game_next_frame(Game *game);
void game_hold_mouse(Game *game);

/* Shows a course, with its music. */
void game_show_course(Game *game, const Course *course);

/* Has the scene and the sound follow one tick. */
void game_tick_scene(Game *game, const Camera *camera, const Frame *frame, const Events *events);

void game_cue(Game *game, Cue cue);
void game_hush(Game *game);

/* Tells the player of a failure that the game outlives, on standard error, and its first line on
 * the screen. */
void game_report(Game *game, const Error *error);

/* Between frames: the window, the picture, the sound and the controls follow. */
void game_apply_settings(Game *game, Settings wanted);

/* A failure to save is reported. */
void game_store_settings(Game *game);
void game_store_progress(Game *game);

/* Adds to the progress, and saves it. */
void game_add_record(Game *game, Record record);
