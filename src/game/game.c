#include "game/game.h"

#include "base/file.h"
#include "course/query.h"
#include "game/library.h"
#include "replay/journal.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* With no folder of the player's, the paths lead to where no file can ever be. */
static const char *find_home(Game *game) {
    char *path = SDL_GetPrefPath(NULL, "hyzer");
    game->saves = path && access(path, W_OK) == 0;
    const char *home = arena_format(&game->arena, "%s", path ? path : "/dev/null/");
    SDL_free(path);
    return home;
}

static const char *make_folder(Arena *arena, const char *home, const char *name) {
    const char *path = path_beside(arena, home, name);
    Error ignored; /* whatever then fails to save there says why */
    folder_make(path, &ignored);
    return path;
}

static int chosen_quality(const Settings *settings) {
    return settings->quality == QUALITY_AUTOMATIC ? NONE : settings->quality - 1;
}

static AppSpec app_spec(const Settings *settings, GameOptions options) {
    bool sized = options.width > 0;
    WindowSpec window = {.width = sized ? options.width : settings->width,
                         .height = sized ? options.height : settings->height,
                         .fit_screen = !sized,
                         .fullscreen = settings->fullscreen && !sized,
                         .vertical_sync =
                             settings->vertical_sync && options.driver.frame_seconds == 0};
    int quality = options.quality == NONE ? chosen_quality(settings) : options.quality;
    return (AppSpec){window, quality, options.narrate, options.driver};
}

static void free_game(Game *game) {
    Arena arena = game->arena;
    arena_free(&arena);
}

/* Format 1 did not say which version of a hole a record is of. That is taken to be the present one,
 * before anything can edit it. */
static void load_progress(Game *game) {
    Error error;
    if (!progress_load(&game->progress_file, &game->arena, &game->progress, &error))
        game_report(game, &error);
    if (game->progress.format != 1) return;
    Arena arena = {0};
    Library library = library_scan(&arena, path_of_data(&arena, "levels"), game->levels);
    if (library_pin_records(&library, &game->progress)) game_store_progress(game);
    arena_free(&arena);
}

Game *game_open(GameOptions options, Error *error) {
    Arena first = {0};
    Game *game = ARENA_NEW(&first, Game, 1);
    game->arena = first;
    Arena *arena = &game->arena;
    const char *home = find_home(game);
    game->settings_file.path = path_beside(arena, home, "settings.yaml");
    game->progress_file.path = path_beside(arena, home, "progress.yaml");
    game->levels = make_folder(arena, home, "levels");
    game->replays = make_folder(arena, home, "replays");
    game->drafts = make_folder(arena, home, "drafts");

    Error trouble;
    bool loaded = settings_load(&game->settings_file, &game->settings, &trouble);
    if (!app_open(&game->app, app_spec(&game->settings, options), error)) {
        if (!loaded) error_format(error, "%s; also, %s", error->message, trouble.message);
        free_game(game);
        return NULL;
    }
    if (!loaded) game_report(game, &trouble);
    load_progress(game);
    if (!game->saves)
        error_format(&trouble, "The game's folder cannot be written to, so nothing will be saved");
    if (!game->saves || !journal_recover(game->replays, &trouble)) game_report(game, &trouble);
    game_apply_settings(game, game->settings);
    return game;
}

static void remember_size(Game *game) {
    const App *app = &game->app;
    Uint32 filling = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    if (!app->spec.window.fit_screen || SDL_GetWindowFlags(app->window.handle) & filling) return;
    int width, height;
    SDL_GetWindowSize(app->window.handle, &width, &height);
    if (width == game->settings.width && height == game->settings.height) return;
    game->settings.width = width;
    game->settings.height = height;
    game_store_settings(game);
}

void game_close(Game *game) {
    remember_size(game);
    if (game->audio) audio_close(game->audio);
    app_close(&game->app);
    free_game(game);
}

/* Finding a sound server takes time that the first frame should not wait for. */
static void start_sound(Game *game) {
    game->audio = audio_open();
    audio_set_volumes(game->audio, game->settings.volumes);
    if (game->app.course) audio_play_music(game->audio, game->app.course->level->theme);
}

static void toggle_fullscreen(Game *game) {
    Settings settings = game->settings;
    settings.fullscreen = !settings.fullscreen;
    game_apply_settings(game, settings);
    game_store_settings(game);
}

bool game_next_frame(Game *game) {
    static const Cue CUES[] = {
        [FEEDBACK_MOVE] = CUE_MOVE, [FEEDBACK_ACCEPT] = CUE_ACCEPT, [FEEDBACK_BACK] = CUE_BACK};
    Ui *ui = &game->app.ui;
    if (ui->feedback != FEEDBACK_NONE) game_cue(game, CUES[ui->feedback]);
    ui->feedback = FEEDBACK_NONE;
    if (game->holds_mouse != SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(game->holds_mouse);
    game->holds_mouse = false;
    bool going_on = app_next_frame(&game->app);
    if (going_on && !game->audio && game->app.frame_count > 0) start_sound(game);
    if (input_spare_key(&game->app.input, SDL_SCANCODE_F11)) toggle_fullscreen(game);
    return going_on && !game->app.dropped[0];
}

void game_hold_mouse(Game *game) {
    game->holds_mouse = true;
}

void game_show_course(Game *game, const Course *course) {
    app_show_course(&game->app, course);
    if (game->app.frame_count > 0) game->app.curtain = 1;
    if (game->audio) audio_play_music(game->audio, course->level->theme);
}

void game_tick_scene(Game *game, const Camera *camera, const Frame *frame, const Events *events) {
    scene_tick(game->app.scene, frame, events);
    if (!game->audio) return;
    const Viewpoint *view = &camera->view;
    Listener listener = {
        .position = vec3_step(frame->player.position, frame->player.up, PLAYER_HEIGHT),
        .right = glms_vec3_cross(view->forward, view->up),
        .under_water = course_water_at(game->app.course, &frame->moment, view->eye).water != NONE,
    };
    audio_tick(game->audio, &listener, frame, events);
}

void game_cue(Game *game, Cue cue) {
    if (game->audio) audio_cue(game->audio, cue);
}

void game_hush(Game *game) {
    if (game->audio) audio_hush(game->audio);
}

void game_report(Game *game, const Error *error) {
    fprintf(stderr, "hyzer: %s\n", error->message);
    app_notify(&game->app, "%.*s", (int)strcspn(error->message, "\n"), error->message);
}

void game_apply_settings(Game *game, Settings wanted) {
    Settings before = game->settings;
    game->settings = wanted;
    const Settings *settings = &game->settings;
    App *app = &game->app;
    app->input.settings = settings->input;
    app->text_size = settings->text_size;
    if (game->audio) audio_set_volumes(game->audio, settings->volumes);
    if (settings->fullscreen != before.fullscreen)
        window_set_fullscreen(&app->window, settings->fullscreen);
    if (settings->vertical_sync != before.vertical_sync) {
        app->vertical_sync = settings->vertical_sync;
        window_set_vertical_sync(&app->window, settings->vertical_sync);
    }
    Error error;
    if (settings->quality != before.quality &&
        !app_set_quality(app, chosen_quality(settings), &error)) {
        game_report(game, &error);
    }
}

void game_store_settings(Game *game) {
    Error error;
    if (!game->saves || settings_store(&game->settings_file, &game->settings, &error)) return;
    error_format(&error, "The settings were not saved: %s", error.message);
    game_report(game, &error);
}

void game_store_progress(Game *game) {
    Error error;
    if (!game->saves || progress_store(&game->progress_file, &game->arena, &game->progress, &error))
        return;
    error_format(&error, "While saving your progress: %s", error.message);
    game_report(game, &error);
}

void game_add_record(Game *game, Record record) {
    progress_add(&game->progress, &game->arena, record);
    game_store_progress(game);
}
