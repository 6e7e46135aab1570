#include "ui/app.h"

#include "base/file.h"
#include "ui/widgets.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double LONGEST_FRAME = 0.25; /* s; after a longer stall the game does not catch up */
static const int UNKNOWN_REFRESH_RATE = 240; /* Hz, for a display that gives none */
static const int HIDDEN_WAIT = 100;          /* ms between frames while minimised */

static const float CURTAIN_SECONDS = 0.3F;
static const float LONGEST_CURTAIN_STEP = 0.2F; /* the frame that builds a scene is a long one */
static const float INSET_SHARE = 0.27F;         /* of the window's height */
static const float INSET_TOP = 100;

static void measure(App *app) {
    window_pixels(&app->window, &app->width, &app->height);
    app->width = int_max(app->width, 1);
    app->height = int_max(app->height, 1);
    Ui *ui = &app->ui;
    ui->scale = ui_scale(app->width, app->height, app->text_size);
    ui->width = (float)app->width / ui->scale;
    ui->height = (float)app->height / ui->scale;
}

static Quality resolve_quality(int quality) {
    return quality == NONE ? render_default_quality() : (Quality)quality;
}

bool app_open(App *app, AppSpec spec, Error *error) {
    *app = (App){.spec = spec, .text_size = 1, .vertical_sync = spec.window.vertical_sync};
    app->input.settings = input_default_settings();
    if (!window_open(&app->window, spec.window, error)) return false;
    app->quality = resolve_quality(spec.quality);
    app->renderer = renderer_create(app->quality, error);
    app->ui = (Ui){.canvas = app->renderer ? canvas_create(error) : NULL, .input = &app->input};
    if (!app->ui.canvas) {
        app_close(app);
        return false;
    }
    ui_open_page(&app->ui, NONE);
    measure(app);
    file_watch_add_folder(&app->shaders, &app->arena, path_of_data(&app->arena, "shaders"));
    app->frame_start = SDL_GetPerformanceCounter();
    return true;
}

void app_close(App *app) {
    input_close_pads(&app->input);
    canvas_destroy(app->ui.canvas);
    if (app->renderer) renderer_destroy(app->renderer);
    window_close(&app->window);
    arena_free(&app->scene_arena);
    arena_free(&app->arena);
}

static double seconds_since(uint64_t start) {
    return (double)(SDL_GetPerformanceCounter() - start) / (double)SDL_GetPerformanceFrequency();
}

/* Some drivers refuse vertical sync, and some accept it and then do not wait. */
static void sleep_out_frame(const App *app) {
    SDL_DisplayMode mode;
    bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app->window.handle), &mode) == 0 &&
        mode.refresh_rate > 0;
    double spare =
        1.0 / (known ? mode.refresh_rate : UNKNOWN_REFRESH_RATE) - seconds_since(app->frame_start);
    /* Stopping short keeps a driver that does wait from missing its turn. */
    int milliseconds = (int)(spare * 1000) - 2 * app->window.synced;
    if (milliseconds > 0) SDL_Delay((Uint32)milliseconds);
}

static void finish_frame(App *app) {
    if (app->drawing_interface) {
        notice_draw(&app->notice, &app->ui);
        canvas_end(app->ui.canvas);
    }
    if (app->drawn) {
        if (app->spec.driver.before_frame)
            app->spec.driver.before_frame(app, app->spec.driver.context);
        window_show_frame(&app->window);
        if (app->frame_count++ == 0) input_open_pads();
        if (app->vertical_sync) sleep_out_frame(app);
    }
    app->drawn = app->drawing_interface = false;
}

static void handle(App *app, const SDL_Event *event, double time) {
    int window_width;
    SDL_GetWindowSize(app->window.handle, &window_width, NULL);
    input_handle(&app->input, event, time);
    ui_handle(&app->ui, event, (float)app->width / (float)int_max(window_width, 1));
    if (event->type == SDL_QUIT) app->quitting = true;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        app->interrupted = true;
    }
    if (event->type == SDL_DROPFILE)
        SDL_strlcpy(app->dropped, event->drop.file, sizeof app->dropped);
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (app->event_count < MAX_APP_EVENTS) {
        app->events[app->event_count++] = *event;
    }
}

/* While it is on, an input method for Chinese or Japanese would swallow the keys of play. */
static void allow_text_input(bool wanted) {
    if (wanted && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!wanted && SDL_IsTextInputActive()) SDL_StopTextInput();
}

static void gather_input(App *app) {
    allow_text_input(ui_is_typing(&app->ui));
    app->event_count = 0;
    input_begin_frame(&app->input);
    ui_clear_input(&app->ui);
    /* SDL stamps an event when it fetches it, so the best guess is the middle of the frame. */
    double time = app->now - (double)app->seconds / 2;
    SDL_PumpEvents();
    SDL_Event event;
    while (!ui_has_enough_input(&app->ui) &&
           SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1) {
        handle(app, &event, time);
    }
    input_end_frame(&app->input, app->now);
    app->interrupted |= app->input.frame.pad_lost;
    if (app->input.frame.pad_lost) app_notify(app, "The gamepad was unplugged");
    ui_route_input(&app->ui);
}

static void advance_clock(App *app) {
    float driven = app->spec.driver.frame_seconds;
    app->seconds =
        driven > 0 ? driven : (float)fmin(seconds_since(app->frame_start), LONGEST_FRAME);
    app->frame_start = SDL_GetPerformanceCounter();
    app->now += (double)app->seconds;
    app->ui.seconds = app->seconds;
}

static bool is_hidden(const App *app) {
    return SDL_GetWindowFlags(app->window.handle) & SDL_WINDOW_MINIMIZED;
}

static void reload_shaders(App *app) {
    Error error;
    bool loaded = renderer_reload_shaders(app->renderer, &error);
    app_notify(app, "%s", loaded ? "Shaders reloaded" : error.message);
}

static void keep_quality_within_memory(App *app) {
    Error error;
    if (renderer_fits(app->renderer, app->width, app->height, &error)) return;
    app_set_quality(app, QUALITY_MEDIUM, &error);
    app_notify(app, "%s", error.message);
}

bool app_next_frame(App *app) {
    finish_frame(app);
    app->interrupted = false;
    while (!app->quitting) {
        advance_clock(app);
        gather_input(app);
        if (!is_hidden(app)) break;
        app->interrupted = true;
        SDL_WaitEventTimeout(NULL, HIDDEN_WAIT);
    }
    measure(app);
    keep_quality_within_memory(app);
    if (file_watch_changed(&app->shaders, app->now)) reload_shaders(app);
    return !app->quitting;
}

void app_show_course(App *app, const Course *course) {
    Arena old = app->scene_arena;
    app->scene_arena = (Arena){0};
    app->course = course;
    app->scene = scene_create(&app->scene_arena, course, app->quality);
    renderer_set_scene(app->renderer, app->scene);
    arena_free(&old);
}

bool app_set_quality(App *app, int wanted, Error *error) {
    Quality quality = resolve_quality(wanted);
    if (quality == app->quality) return true;
    Renderer *renderer = renderer_create(quality, error);
    if (!renderer) return false;
    renderer_destroy(app->renderer);
    app->renderer = renderer;
    app->quality = quality;
    if (app->course) app_show_course(app, app->course);
    return true;
}

Rect app_inset(const App *app) {
    float height = app->ui.height * INSET_SHARE, width = height * 4 / 3;
    return (Rect){app->ui.width - UI_MARGIN - width, INSET_TOP, width, height};
}

static Viewport inset_viewport(const App *app) {
    Rect inset = app_inset(app);
    float scale = app->ui.scale;
    return (Viewport){(int)(inset.x * scale), (int)(inset.y * scale), (int)(inset.width * scale),
                      (int)(inset.height * scale)};
}

static void stage(App *app, const Staging *staging, const Camera *camera) {
    assert(app->scene && !app->drawing_interface);
    app->drawn = true;
    app->camera = *camera;
    scene_stage(app->scene, staging);
}

static void draw_views(const Covers *covers, void *context) {
    const App *app = context;
    Composition composition = composition_of(app->camera.view, app->width, app->height);
    if (app->camera.show_inset) composition.inset = (Pane){app->camera.inset, inset_viewport(app)};
    composition.covers = *covers;
    renderer_draw(app->renderer, &composition);
}

void app_draw_scene(App *app, const Staging *staging, const Camera *camera) {
    stage(app, staging, camera);
    draw_views(&(Covers){0}, app);
}

void app_draw_scene_beside(App *app, const Staging *staging, Viewpoint view, float width) {
    stage(app, staging, &(Camera){view});
    Composition composition = composition_of(view, app->width, app->height);
    composition.main.viewport.width = (int)ceilf(width * app->ui.scale) + 1;
    renderer_draw(app->renderer, &composition);
}

Ui *app_begin_hud(App *app, const Staging *staging, const Camera *camera) {
    stage(app, staging, camera);
    canvas_set_underlay(app->ui.canvas, (Underlay){draw_views, app});
    return app_draw_interface(app);
}

void app_end_hud(App *app) {
    canvas_flush(app->ui.canvas);
}

Ui *app_draw_interface(App *app) {
    Ui *ui = &app->ui;
    assert(!app->drawing_interface);
    app->drawn = app->drawing_interface = true;
    canvas_begin(ui->canvas, app->width, app->height, ui->scale);
    ui_begin(ui);
    if (app->curtain > 0) {
        canvas_panel(ui->canvas, rect_inset(ui_screen(ui), -1), 0,
                     ink_faded(INK_NIGHT, app->curtain * app->curtain));
        app->curtain -= fminf(app->seconds / CURTAIN_SECONDS, LONGEST_CURTAIN_STEP);
    }
    /* The frame is thick enough to hide the picture's square corners. */
    if (app->camera.show_inset) canvas_outline(ui->canvas, app_inset(app), 8, 7, INK_PAPER);
    return ui;
}

void app_notify(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    notice_post(&app->notice, format, arguments);
    va_end(arguments);
}

void app_narrate(App *app, const char *format, ...) {
    char text[sizeof app->narration];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (strcmp(text, app->narration) == 0) return;
    memcpy(app->narration, text, sizeof text);
    if (!app->spec.narrate) return;
    puts(text);
    fflush(stdout);
}
