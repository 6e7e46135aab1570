/* The window and the frame loop that every screen shares. A screen is a function that returns when
 * it is done:
 *
 *     app_show_course(app, course);
 *     ui_open_page(&app->ui, 0);
 *     while (app_next_frame(app)) {
 *         ...move on by app->seconds, reading app->input.frame or app->events...
 *         app_draw_scene(app, &staging, &camera);
 *         Ui *ui = app_draw_interface(app);
 *         if (ui_button(ui, rect, "Done")) return;
 *     }
 *
 * It opens another screen by calling it, as the last thing in a frame, and afterwards shows its own
 * course and page again. Once the player quits, app_next_frame is false for every screen. */
#pragma once

#include "render/renderer.h"
#include "scene/camera.h"
#include "ui/file_watch.h"
#include "ui/notice.h"
#include "ui/window.h"

typedef struct App App;

/* Takes the place of the clock and the player, in tests and benchmarks. */
typedef struct AppDriver {
    float frame_seconds;
    void (*before_frame)(App *app, void *context);
    void *context;
} AppDriver;

typedef struct AppSpec {
    WindowSpec window;
    int quality;  /* a Quality, or NONE for the one that suits the machine */
    bool narrate; /* prints what app_narrate is told */
    AppDriver driver;
} AppSpec;

enum { MAX_APP_EVENTS = 256 };

struct App {
    Input input;
    Ui ui;
    Scene *scene; /* of the course that is shown */
    Quality quality;
    float text_size; /* 1 is the usual */
    bool vertical_sync;
    float curtain; /* set it to 1 for the scene to fade in */

    /* This frame. */
    int width, height; /* pixels */
    double now;        /* seconds since the app opened, less any long stalls */
    float seconds;     /* since the last frame */
    SDL_Event events[MAX_APP_EVENTS];
    int event_count;
    bool interrupted;   /* the window lost the focus, or the pad in use was unplugged */
    bool quitting;      /* the window was closed, or SIGTERM or SIGINT came */
    char dropped[1024]; /* the path of a file dropped on the window, until a screen clears it */
    char narration[128];

    AppSpec spec;
    Arena arena, scene_arena;
    Window window;
    Renderer *renderer;
    const Course *course;
    FileWatch shaders;
    Notice notice;
    uint64_t frame_start; /* on SDL's counter */
    int frame_count;
    Camera camera; /* of this frame */
    bool drawn, drawing_interface;
};

/* The app must stay where it is until it is closed. */
bool app_open(App *app, AppSpec spec, Error *error);
void app_close(App *app);

/* Shows what was drawn, waits as long as the display needs, and gathers the next frame's input. */
bool app_next_frame(App *app);

/* Builds the scene of a course, which must last as long as it is drawn. */
void app_show_course(App *app, const Course *course);

/* Takes a Quality or NONE, between frames. After a failure the quality stays as it was. */
bool app_set_quality(App *app, int wanted, Error *error);

static inline float app_aspect(const App *app) {
    return (float)app->width / (float)app->height;
}

/* Draws the camera's view, and its inset if it has one. */
void app_draw_scene(App *app, const Staging *staging, const Camera *camera);

/* Draws one view in so many units on the left, beside a panel. */
void app_draw_scene_beside(App *app, const Staging *staging, Viewpoint view, float width);

/* Where the inset shows, in units. */
Rect app_inset(const App *app);

/* Starts the 2D layer, over the scene. */
Ui *app_draw_interface(App *app);

/* As app_draw_scene and app_draw_interface, but the scene waits for app_end_hud, and leaves out
 * what opaque panels hide. In between, the course must stay as it is. */
Ui *app_begin_hud(App *app, const Staging *staging, const Camera *camera);
void app_end_hud(App *app);

/* Shows a message over any screen for a few seconds. */
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2);

/* Says in a few words what is on the screen, for programs that drive the game. Saying the same
 * again prints nothing. */
void app_narrate(App *app, const char *format, ...) PRINTF_LIKE(2);
