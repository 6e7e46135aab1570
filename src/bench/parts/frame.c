/* Frames of the shipped runs with the HUD, the special frames of each hole against its median, and
 * a crowded level at each quality. No window shows them: scripts/race times that as well. */
#include "base/file.h"
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "course/query.h"
#include "game/backdrop.h"
#include "game/hud.h"
#include "game/menu.h"
#include "replay/run.h"
#include "sim/offer.h"

#include <glob.h>
#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720 };
enum { TRIES = 3, SAMPLES = 24 }; /* at one frame, and frames of one run */

static const char CROWDED[] =
    "planets: [{radius: 250, hills: {height: 6}}]\ntee: {lat: 0, lon: 0, facing: 90}\n"
    "basket: {lat: 0, lon: 30}\nscatter: [{what: tree, count: 7000}, {what: rock, count: 2990}]";

typedef enum Kind { PLAYING, AIMING, SWIMMING, UNDER_WATER, IN_MENU, RETRYING, KINDS } Kind;

static const char *const KIND_NAMES[KINDS] = {
    [PLAYING] = "playing",         [AIMING] = "aiming",     [SWIMMING] = "splashing",
    [UNDER_WATER] = "under water", [IN_MENU] = "in a menu", [RETRYING] = "a retry",
};

/* Milliseconds. */
typedef struct Samples {
    double items[SAMPLES];
    int count;
} Samples;

typedef struct Sitting {
    Game game; /* only its app is open */
    Picture picture;
    World world;
    Forecast forecast;
} Sitting;

static void play(Sitting *sitting) {
    App *app = &sitting->game.app;
    const Picture *picture = &sitting->picture;
    app_draw_scene(app, &picture->staging, &picture->camera);
    Ui *ui = app_draw_interface(app);
    hud_draw_score(ui, app->course, &picture->staging.frame);
    hud_draw_markers(ui, app->course, &picture->staging.frame, &picture->camera.view);
}

static void point_camera(Sitting *sitting, CameraMode mode) {
    const App *app = &sitting->game.app;
    Picture *picture = &sitting->picture;
    CameraWish wish = {mode, .forecast = picture->staging.forecast, .aspect = app_aspect(app)};
    picture->camera = camera_start(app->course, &picture->staging.frame, &wish);
}

static void retry(Sitting *sitting) {
    App *app = &sitting->game.app;
    sitting->world = world_start(app->course);
    scene_restart(app->scene);
    sitting->picture.staging = (Staging){world_frame(&sitting->world)};
    point_camera(sitting, CAMERA_FOLLOW);
    play(sitting);
}

/* From the tee, after a retry. */
static void aim(Sitting *sitting) {
    const Course *course = sitting->game.app.course;
    Offer offer = offer_throw(&sitting->world, course, NONE, HAND_BACKHAND);
    forecast_throw(&sitting->forecast, &sitting->world, course, offer.turn, offer.throw,
                   GUIDELINE_PARABOLA);
    sitting->picture.staging.forecast = &sitting->forecast;
    point_camera(sitting, CAMERA_AIM);
    play(sitting);
}

static void browse(Sitting *sitting) {
    sitting->game.picture = sitting->picture;
    menu_draw_frame(backdrop_draw(&sitting->game), "Holes", "Play");
}

/* The best of several, so that a busy machine changes it little. */
static double time_frame(Sitting *sitting, void (*draw)(Sitting *)) {
    double best = DBL_MAX;
    for (int i = 0; i < TRIES; i++) {
        double start = bench_clock();
        draw(sitting);
        app_next_frame(&sitting->game.app);
        render_wait();
        best = fmin(best, bench_clock() - start);
    }
    return 1e3 * best;
}

static void add_sample(Samples *samples, double milliseconds) {
    if (samples->count < SAMPLES) samples->items[samples->count++] = milliseconds;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* 0 if there are none. It leaves them sorted. */
static double median(Samples *samples) {
    qsort(samples->items, (size_t)samples->count, sizeof *samples->items, compare_doubles);
    return samples->count > 0 ? samples->items[samples->count / 2] : 0;
}

static void sample_tee(Sitting *sitting, Samples samples[KINDS]) {
    add_sample(&samples[RETRYING], time_frame(sitting, retry));
    add_sample(&samples[IN_MENU], time_frame(sitting, browse));
    add_sample(&samples[AIMING], time_frame(sitting, aim));
}

static void sample_run(Sitting *sitting, const Track *track, Samples samples[KINDS]) {
    App *app = &sitting->game.app;
    Picture *picture = &sitting->picture;
    const Frame *frame = &picture->staging.frame;
    CameraWish wish = {CAMERA_FOLLOW, .aspect = app_aspect(app)};
    time_frame(sitting, retry);
    for (int tick = 1; tick <= track->ticks; tick++) {
        picture->staging.frame = track_frame(track, app->course, tick);
        Events events = track_events(track, app->course, tick);
        scene_tick(app->scene, frame, &events);
        camera_update(&picture->camera, app->course, frame, &wish, 1.0F / TICKS_PER_SECOND);
        if (tick % (track->ticks / SAMPLES + 1) != 0) continue;

        double milliseconds = time_frame(sitting, play);
        add_sample(&samples[PLAYING], milliseconds);
        bool under =
            course_water_at(app->course, &frame->moment, picture->camera.view.eye).water != NONE;
        if (under || frame->player.in_water)
            add_sample(&samples[under ? UNDER_WATER : SWIMMING], milliseconds);
    }
}

/* Adds the hole's median frame to `holes`, and its other kinds as multiples of that. */
static bool time_hole(Sitting *sitting, Arena *arena, const char *path, Samples holes[KINDS]) {
    LoadedRun run;
    if (!run_from_replay(arena, path, &run, stderr)) return false;
    app_show_course(&sitting->game.app, run.course);
    Samples samples[KINDS] = {0};
    sample_run(sitting, &run.replay.track, samples);
    sample_tee(sitting, samples);

    double usual = median(&samples[PLAYING]);
    bench_row(arena_format(arena, "low, %s: the median frame", run.course->level->name), usual,
              "ms");
    add_sample(&holes[PLAYING], usual);
    for (Kind kind = AIMING; kind < KINDS; kind++)
        if (samples[kind].count > 0) add_sample(&holes[kind], median(&samples[kind]) / usual);
    return true;
}

static bool time_shipped(Sitting *sitting, Arena *arena, Error *error) {
    glob_t runs;
    const char *pattern = path_of_data(arena, "levels/*/*.replay");
    Samples holes[KINDS] = {0};
    bool timed = glob(pattern, 0, NULL, &runs) == 0;
    for (size_t i = 0; timed && i < runs.gl_pathc; i++)
        timed = time_hole(sitting, arena, runs.gl_pathv[i], holes);
    globfree(&runs);
    if (!timed) return FAIL(error, "the runs %s cannot be loaded", pattern);

    for (Kind kind = 0; kind < KINDS; kind++) {
        if (holes[kind].count == 0) continue;
        const char *what = KIND_NAMES[kind];
        const char *unit = kind == PLAYING ? "ms" : "× the median";
        bench_row(arena_format(arena, "low, %s: the middle hole", what), median(&holes[kind]),
                  unit);
        bench_row(arena_format(arena, "low, %s: the worst hole", what),
                  holes[kind].items[holes[kind].count - 1], unit);
    }
    return true;
}

static bool time_crowded(Sitting *sitting, Arena *arena, Error *error) {
    App *app = &sitting->game.app;
    const Course *course = bench_course(arena, CROWDED, error);
    if (!course) return false;
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        if (!app_set_quality(app, (int)quality, error)) return false;
        const char *what = arena_format(arena, "%s, 10,000 objects", quality_name(quality));
        double start = bench_clock();
        app_show_course(app, course);
        bench_row(arena_format(arena, "%s: building the scene", what),
                  1e3 * (bench_clock() - start), "ms");
        bench_row(arena_format(arena, "%s: a retry", what), time_frame(sitting, retry), "ms");
        bench_row(arena_format(arena, "%s: aiming", what), time_frame(sitting, aim), "ms");
    }
    return true;
}

static bool run(Error *error) {
    Arena arena = {0};
    Sitting *sitting = ARENA_NEW(&arena, Sitting, 1);
    App *app = &sitting->game.app;
    bool timed = app_open(app, (AppSpec){{WIDTH, HEIGHT, .offscreen = true}, QUALITY_LOW}, error);
    if (timed) {
        timed = time_shipped(sitting, &arena, error) && time_crowded(sitting, &arena, error);
        app_close(app);
    }
    arena_free(&arena);
    return timed;
}

const Benchmark frame_benchmark = {"frame", run};
