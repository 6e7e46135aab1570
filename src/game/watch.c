#include "game/watch.h"

#include "game/hud.h"
#include "game/watch_panels.h"

static const float CONTROLS_SECONDS = 4; /* that they stay after the last key, while it plays */

enum {
    SEEK_TICKS = 2 * TICKS_PER_SECOND,
    /* After a seek, so much is run through unseen, to bring back the ripples and the trail. */
    LEAD_IN_TICKS = 4 * TICKS_PER_SECOND,
};

typedef struct Watch {
    Game *game;
    const Replay *replay;
    const Course *course;
    WatchClock clock;
    WatchCamera watcher;
    WatchMarks marks;
    int scene_tick; /* the last that the scene has had */
    float idle_seconds;
    bool bare; /* nothing shows over the scene */
} Watch;

static Frame frame_at(const Watch *watch, double tick) {
    return track_frame(&watch->replay->track, watch->course, tick);
}

/* -1, 0 or 1 from two opposite keys. */
static int either(const InputFrame *input, MenuKey less, MenuKey more) {
    return (int)input->menu[more] - (int)input->menu[less];
}

static void obey(Watch *watch) {
    App *app = &watch->game->app;
    const InputFrame *input = &app->input.frame;
    WatchClock *clock = &watch->clock;
    bool touched = input->control.kind != CONTROL_NONE || app->ui.pointer.moved;
    watch->idle_seconds = touched ? 0 : watch->idle_seconds + app->seconds;

    if (input->menu[MENU_ACCEPT]) watch_clock_toggle(clock);
    if (input->pressed[ACTION_RETRY]) watch_clock_seek(clock, 0);
    if (input->pressed[ACTION_HAND]) watch->bare = !watch->bare;
    if (input->pressed[ACTION_FACE]) {
        Frame frame = frame_at(watch, clock->tick);
        watch_camera_next_view(&watch->watcher, app, &frame);
    }
    int step = either(input, MENU_PREVIOUS, MENU_NEXT);
    if (step) watch_clock_step(clock, step);
    if (watch->watcher.view == VIEW_FREE) return; /* the directions fly it */
    watch_clock_shift(clock, either(input, MENU_DOWN, MENU_UP));
    int seek = either(input, MENU_LEFT, MENU_RIGHT);
    if (seek) watch_clock_seek(clock, clock->tick + seek * SEEK_TICKS);
}

static void run_scene_to(Watch *watch, int tick, bool audible) {
    while (watch->scene_tick < tick) {
        Frame frame = frame_at(watch, ++watch->scene_tick);
        Events events = track_events(&watch->replay->track, watch->course, watch->scene_tick);
        if (audible) game_tick_scene(watch->game, &watch->watcher.camera, &frame, &events);
        if (!audible) scene_tick(watch->game->app.scene, &frame, &events);
    }
}

static void catch_up(Watch *watch, const Frame *frame) {
    App *app = &watch->game->app;
    WatchClock *clock = &watch->clock;
    int tick = frame->moment.tick;
    bool broken = clock->jumped || tick < watch->scene_tick;
    if (broken) {
        scene_restart(app->scene);
        watch->scene_tick = app->ui.dragged == NONE ? int_max(0, tick - LEAD_IN_TICKS) : tick;
    }
    if (clock->jumped) watch_camera_cut(&watch->watcher, app, frame);
    clock->jumped = false;
    bool audible = !broken && !clock->paused && app->ui.dragged == NONE;
    run_scene_to(watch, tick, audible);
    if (!audible || watch_clock_ended(clock)) game_hush(watch->game);
}

static void draw_panels(Watch *watch, Ui *ui, const Frame *frame) {
    Rect space = rect_inset(ui_screen(ui), UI_MARGIN);
    WatchClock *clock = &watch->clock;
    hud_draw_score(ui, watch->course, frame);
    hud_draw_markers(ui, watch->course, frame, &watch->watcher.camera.view);
    watch_draw_timeline(ui, &space, clock, &watch->marks);
    bool waiting = clock->paused || (watch_clock_ended(clock) && !clock->loop);
    if (waiting || watch->idle_seconds < CONTROLS_SECONDS) {
        watch_draw_controls(ui, &space, clock, watch->watcher.view);
    }
    watch_draw_input(ui, &space, watch->replay, watch->course, frame->moment.tick);
}

static void narrate(const Watch *watch) {
    static const char *const VIEWS[VIEW_COUNT] = {"following", "free", "overview"};
    App *app = &watch->game->app;
    const WatchClock *clock = &watch->clock;
    const char *view = VIEWS[watch->watcher.view];
    if (clock->paused || watch_clock_ended(clock)) {
        app_narrate(app, "watch: stopped at tick %d, %s", (int)clock->tick, view);
    } else {
        app_narrate(app, "watch: playing at %gx, %s", (double)watch_clock_speed(clock), view);
    }
}

static void show_frame(Watch *watch) {
    App *app = &watch->game->app;
    WatchClock *clock = &watch->clock;
    bool running = !clock->paused && app->ui.dragged == NONE;
    if (running) watch_clock_advance(clock, app->seconds);
    Staging staging = {.frame = frame_at(watch, clock->tick),
                       .seconds = running ? app->seconds * watch_clock_speed(clock) : 0};
    catch_up(watch, &staging.frame);
    watch_camera_update(&watch->watcher, app, &staging.frame, staging.seconds);
    Ui *ui = app_begin_hud(app, &staging, &watch->watcher.camera);
    if (!watch->bare) draw_panels(watch, ui, &staging.frame);
    app_end_hud(app);
    narrate(watch);
}

void watch_replay(Game *game, const Replay *replay, const Course *course, bool loop) {
    Watch watch = {
        .game = game,
        .replay = replay,
        .course = course,
        .clock = {.length = replay->outcome.ticks, .loop = loop, .jumped = true},
        .watcher.reduced_motion = game->settings.reduced_motion,
        .marks = watch_find_marks(&replay->track, course),
    };
    App *app = &game->app;
    game_show_course(game, course);
    ui_open_page(&app->ui, NONE);
    app->ui.pointer_only = true;
    while (game_next_frame(game) && !app->input.frame.menu[MENU_BACK]) {
        obey(&watch);
        show_frame(&watch);
    }
    game_hush(game);
}
