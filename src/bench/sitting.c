#include "bench/sitting.h"

#include "base/file.h"
#include "bench/bench.h"
#include "course/query.h"
#include "game/hud.h"
#include "replay/run.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, TRIES = 5 };

static void samples_add(Samples *samples, double value) {
    if (samples->count < MOST_SAMPLES) samples->items[samples->count++] = value;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_median(Samples *samples) {
    qsort(samples->items, (size_t)samples->count, sizeof *samples->items, compare_doubles);
    return samples->count > 0 ? samples->items[samples->count / 2] : 0;
}

Sitting *sitting_open(Error *error) {
    Arena arena = {0};
    Sitting *sitting = ARENA_NEW(&arena, Sitting, 1);
    sitting->arena = arena;
    AppSpec spec = {{WIDTH, HEIGHT, .offscreen = true}, QUALITY_LOW};
    if (app_open(&sitting->game.app, spec, error)) return sitting;
    arena_free(&arena);
    return NULL;
}

void sitting_close(Sitting *sitting) {
    app_close(&sitting->game.app);
    arena_free(&sitting->arena);
}

static void draw_picture(Sitting *sitting) {
    App *app = &sitting->game.app;
    const Picture *picture = &sitting->game.picture;
    Ui *ui = app_begin_hud(app, &picture->staging, &picture->camera);
    hud_draw_markers(ui, app->course, &picture->staging.frame, &picture->camera.view);
    hud_draw_score(ui, app->course, &picture->staging.frame);
    app_end_hud(app);
}

void sitting_draw(Sitting *sitting, CameraMode mode) {
    const App *app = &sitting->game.app;
    Picture *picture = &sitting->game.picture;
    CameraWish wish = {mode, .forecast = picture->staging.forecast, .aspect = app_aspect(app)};
    picture->camera = camera_start(app->course, &picture->staging.frame, &wish);
    draw_picture(sitting);
}

void sitting_retry(Sitting *sitting) {
    App *app = &sitting->game.app;
    sitting->world = world_start(app->course);
    scene_restart(app->scene);
    sitting->game.picture.staging = (Staging){world_frame(&sitting->world)};
    sitting_draw(sitting, CAMERA_FOLLOW);
}

double sitting_time(Sitting *sitting, void (*draw)(Sitting *)) {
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

static void sample_run(Sitting *sitting, const Track *track) {
    App *app = &sitting->game.app;
    Picture *picture = &sitting->game.picture;
    const Frame *frame = &picture->staging.frame;
    CameraWish wish = {CAMERA_FOLLOW, .aspect = app_aspect(app)};
    sitting->playing = sitting->splashing = sitting->under_water = (Samples){0};
    sitting_time(sitting, sitting_retry);
    for (int tick = 1; tick <= track->ticks; tick++) {
        picture->staging.frame = track_frame(track, app->course, tick);
        Events events = track_events(track, app->course, tick);
        scene_tick(app->scene, frame, &events);
        camera_update(&picture->camera, app->course, frame, &wish, TICK_SECONDS);
        if (tick % (track->ticks / MOST_SAMPLES + 1) != 0) continue;

        double milliseconds = sitting_time(sitting, draw_picture);
        samples_add(&sitting->playing, milliseconds);
        if (course_water_at(app->course, &frame->moment, picture->camera.view.eye).water != NONE) {
            samples_add(&sitting->under_water, milliseconds);
        } else if (frame->player.in_water) {
            samples_add(&sitting->splashing, milliseconds);
        }
    }
}

/* One kind of frame, as a multiple of each hole's median. */
typedef struct Comparison {
    Samples ratios;
    double worst;
    const char *worst_hole;
} Comparison;

static void compare_hole(Sitting *sitting, const LoadedRun *run, const FrameKind *kinds,
                         Comparison *comparisons, int count) {
    const char *name = run->course->level->name;
    app_show_course(&sitting->game.app, run->course);
    sample_run(sitting, &run->replay.track);
    double usual = samples_median(&sitting->playing);
    bench_row(arena_format(&sitting->arena, "%s: the median frame", name), usual, "ms");
    for (int i = 0; i < count; i++) {
        double ratio = kinds[i].time(sitting) / usual;
        Comparison *comparison = &comparisons[i];
        if (ratio > 0) samples_add(&comparison->ratios, ratio);
        if (ratio <= comparison->worst) continue;
        comparison->worst = ratio;
        comparison->worst_hole = name;
    }
}

static void print_comparison(Arena *arena, const char *kind, Comparison *comparison) {
    if (!comparison->worst_hole) return;
    const char *unit = "× the median";
    bench_row(arena_format(arena, "%s: the middle hole", kind), samples_median(&comparison->ratios),
              unit);
    bench_row(arena_format(arena, "%s: the worst, %s", kind, comparison->worst_hole),
              comparison->worst, unit);
}

bool sitting_compare(Sitting *sitting, const FrameKind *kinds, int count, Error *error) {
    Arena *arena = &sitting->arena;
    Comparison *comparisons = ARENA_NEW(arena, Comparison, count);
    const char *pattern = path_of_data(arena, "levels/*/*.replay");
    glob_t runs;
    bool loaded = glob(pattern, 0, NULL, &runs) == 0;
    for (size_t i = 0; loaded && i < runs.gl_pathc; i++) {
        const char *path = runs.gl_pathv[i];
        int stem = (int)(strlen(path) - strlen(".replay"));
        sitting->level = arena_format(arena, "%.*s.yaml", stem, path);
        LoadedRun run;
        loaded = run_from_replay(arena, path, &run, stderr);
        if (loaded) compare_hole(sitting, &run, kinds, comparisons, count);
    }
    globfree(&runs);
    if (!loaded) return FAIL(error, "the runs %s cannot be loaded", pattern);
    for (int i = 0; i < count; i++) print_comparison(arena, kinds[i].name, &comparisons[i]);
    return true;
}
