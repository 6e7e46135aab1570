/* Pictures of the shipped holes, without the HUD or a window to show them in, and of a crowded one.
 */
#include "base/file.h"
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "render/renderer.h"
#include "replay/run.h"
#include "scene/camera.h"
#include "sim/offer.h"
#include "ui/window.h"

#include <glob.h>

enum { WIDTH = 1280, HEIGHT = 720, PICTURES = 8 };

static const char CROWDED[] =
    "planets: [{radius: 250, hills: {height: 6}}]\ntee: {lat: 0, lon: 0, facing: 90}\n"
    "basket: {lat: 0, lon: 30}\nscatter: [{what: tree, count: 7000}, {what: rock, count: 2990}]";

/* Milliseconds. */
typedef struct Timing {
    double build, following, aiming;
} Timing;

/* The best of several, so that a busy machine changes it little. */
static double time_picture(Renderer *renderer, Scene *scene, const Course *course,
                           const Staging *staging, CameraMode mode) {
    CameraWish wish = {mode, .forecast = staging->forecast, .aspect = (float)WIDTH / HEIGHT};
    Camera camera = camera_start(course, &staging->frame, &wish);
    double best = DBL_MAX;
    for (int i = 0; i < PICTURES; i++) {
        double start = bench_clock();
        scene_stage(scene, staging);
        renderer_begin(renderer, WIDTH, HEIGHT);
        renderer_draw(renderer, &camera.view, (Viewport){0, 0, WIDTH, HEIGHT});
        render_wait();
        best = fmin(best, bench_clock() - start);
    }
    return 1e3 * best;
}

static Timing time_hole(Renderer *renderer, Quality quality, const Course *course) {
    Arena arena = {0};
    double start = bench_clock();
    Scene *scene = scene_create(&arena, course, quality);
    Timing timing = {1e3 * (bench_clock() - start)};
    renderer_set_scene(renderer, scene);

    World world = world_start(course);
    Staging staging = {world_frame(&world)};
    timing.following = time_picture(renderer, scene, course, &staging, CAMERA_FOLLOW);

    Forecast forecast;
    Offer offer = offer_throw(&world, course, NONE, HAND_BACKHAND);
    forecast_throw(&forecast, &world, course, offer.turn, offer.throw, GUIDELINE_PARABOLA);
    staging.forecast = &forecast;
    timing.aiming = time_picture(renderer, scene, course, &staging, CAMERA_AIM);
    arena_free(&arena);
    return timing;
}

static void print_timing(Arena *arena, const char *what, Timing timing) {
    bench_row(arena_format(arena, "%s: building the scene", what), timing.build, "ms");
    bench_row(arena_format(arena, "%s: a picture from the tee", what), timing.following, "ms");
    bench_row(arena_format(arena, "%s: a picture while aiming", what), timing.aiming, "ms");
}

static bool time_shipped(Arena *arena, Renderer *renderer, Error *error) {
    glob_t holes;
    const char *pattern = path_of_data(arena, "levels/*/*.yaml");
    bool timed = glob(pattern, 0, NULL, &holes) == 0;
    Timing sum = {0}, worst = {0};
    for (size_t i = 0; timed && i < holes.gl_pathc; i++) {
        const Course *course = run_load_level(arena, holes.gl_pathv[i], stderr);
        timed = course;
        Timing hole = timed ? time_hole(renderer, QUALITY_LOW, course) : sum;
        sum = (Timing){sum.build + hole.build, sum.following + hole.following,
                       sum.aiming + hole.aiming};
        worst = (Timing){fmax(worst.build, hole.build), fmax(worst.following, hole.following),
                         fmax(worst.aiming, hole.aiming)};
    }
    double count = (double)holes.gl_pathc;
    globfree(&holes);
    if (!timed) return FAIL(error, "the holes %s cannot be loaded", pattern);
    print_timing(arena, "low, mean hole",
                 (Timing){sum.build / count, sum.following / count, sum.aiming / count});
    print_timing(arena, "low, slowest hole", worst);
    return true;
}

static bool time_quality(Arena *arena, Quality quality, const Course *crowded, Error *error) {
    Renderer *renderer = renderer_create(quality, error);
    if (!renderer) return false;
    bool timed = quality != QUALITY_LOW || time_shipped(arena, renderer, error);
    if (timed)
        print_timing(arena, arena_format(arena, "%s, 10,000 objects", quality_name(quality)),
                     time_hole(renderer, quality, crowded));
    renderer_destroy(renderer);
    return timed;
}

static bool run(Error *error) {
    Window window;
    if (!window_open(&window, (WindowSpec){WIDTH, HEIGHT, .offscreen = true}, error)) return false;
    Arena arena = {0};
    const Course *crowded = bench_course(&arena, CROWDED, error);
    bool timed = crowded;
    for (Quality quality = QUALITY_LOW; timed && quality <= QUALITY_HIGH; quality++)
        timed = time_quality(&arena, quality, crowded, error);
    arena_free(&arena);
    window_close(&window);
    return timed;
}

const Benchmark frame_benchmark = {"frame", run};
