/* The editor's pictures, against those of the same hole from the tee with its score shown. */
#include "editor/editor.h"
#include "base/file.h"
#include "bench/bench.h"
#include "game/hud.h"
#include "sim/world.h"

enum { PICTURES = 20 };

typedef struct Sitting {
    App app;
    Editor *editor;
    Frame frame;
    Camera camera;
} Sitting;

static void edit(Sitting *sitting) {
    editor_frame(sitting->editor);
}

static void play(Sitting *sitting) {
    App *app = &sitting->app;
    app_draw_scene(app, &(Staging){sitting->frame, app->seconds}, &sitting->camera);
    hud_draw_score(app_draw_interface(app), app->course, &sitting->frame);
}

/* Seconds: the best of several, so that a busy machine changes it little. */
static double time_picture(Sitting *sitting, void (*draw)(Sitting *)) {
    double best = DBL_MAX;
    app_next_frame(&sitting->app);
    for (int i = 0; i < PICTURES; i++) {
        double start = bench_clock();
        draw(sitting);
        app_next_frame(&sitting->app);
        render_wait();
        best = fmin(best, bench_clock() - start);
    }
    return best;
}

static void compare(Sitting *sitting) {
    double editing = time_picture(sitting, edit);
    const Course *course = sitting->app.course;
    World world = world_start(course);
    sitting->frame = world_frame(&world);
    sitting->camera =
        camera_start(course, &sitting->frame, &(CameraWish){.aspect = app_aspect(&sitting->app)});
    bench_row("low, the starter level: a picture in the editor", 1e3 * editing, "ms");
    bench_row("against one from the tee", editing / time_picture(sitting, play), "×");
}

static bool run(Error *error) {
    Sitting sitting;
    if (!app_open(&sitting.app, (AppSpec){{1280, 720, .offscreen = true}, QUALITY_LOW}, error))
        return false;
    /* Nothing is edited, so no draft is ever written there. */
    const char *folder = path_of_data(&sitting.app.arena, "assets");
    sitting.editor = editor_open(
        &sitting.app, path_of_data(&sitting.app.arena, "assets/starter.yaml"), folder, error);
    if (sitting.editor) {
        compare(&sitting);
        editor_close(sitting.editor);
    }
    app_close(&sitting.app);
    return sitting.editor != NULL;
}

const Benchmark editor_benchmark = {"editor", run};
