/* The special frames of each shipped hole, and a crowded level at each quality. */
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "bench/sitting.h"
#include "game/backdrop.h"
#include "game/menu.h"

static const char CROWDED[] =
    "planets: [{radius: 250, hills: {height: 6}}]\ntee: {lat: 0, lon: 0, facing: 90}\n"
    "basket: {lat: 0, lon: 30}\nscatter: [{what: tree, count: 7000}, {what: rock, count: 2990}]";

static double time_retry(Sitting *sitting) {
    return sitting_time(sitting, sitting_retry);
}

static void aim(Sitting *sitting) {
    const Offer *offer = &sitting->offer;
    forecast_throw(&sitting->forecast, &sitting->world, sitting->game.app.course, offer->turn,
                   offer->throw, GUIDELINE_PARABOLA);
    sitting->game.picture.staging.forecast = &sitting->forecast;
    sitting_draw(sitting, CAMERA_AIM);
}

/* From the tee. The game works out its offer as aiming begins, and the forecast in every frame. */
static double time_aiming(Sitting *sitting) {
    time_retry(sitting);
    sitting->offer = offer_throw(&sitting->world, sitting->game.app.course, NONE, HAND_BACKHAND);
    return sitting_time(sitting, aim);
}

static void browse(Sitting *sitting) {
    menu_draw_frame(backdrop_draw(&sitting->game), "Holes", "Play");
}

static double time_menu(Sitting *sitting) {
    time_retry(sitting);
    return sitting_time(sitting, browse);
}

static double time_splashing(Sitting *sitting) {
    return samples_median(&sitting->splashing);
}

static double time_under_water(Sitting *sitting) {
    return samples_median(&sitting->under_water);
}

static const FrameKind KINDS[] = {
    {"aiming", time_aiming},  {"splashing", time_splashing}, {"under water", time_under_water},
    {"in a menu", time_menu}, {"a retry", time_retry},
};

static bool time_crowded(Sitting *sitting, Error *error) {
    App *app = &sitting->game.app;
    Arena *arena = &sitting->arena;
    const Course *course = bench_course(arena, CROWDED, error);
    if (!course) return false;
    for (Quality quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        if (!app_set_quality(app, (int)quality, error)) return false;
        const char *what = arena_format(arena, "%s, 10,000 objects", quality_name(quality));
        double start = bench_clock();
        app_show_course(app, course);
        bench_row(arena_format(arena, "%s: building the scene", what),
                  1e3 * (bench_clock() - start), "ms");
        bench_row(arena_format(arena, "%s: a retry", what), time_retry(sitting), "ms");
        bench_row(arena_format(arena, "%s: aiming", what), time_aiming(sitting), "ms");
    }
    return true;
}

static bool run(Error *error) {
    Sitting *sitting = sitting_open(error);
    if (!sitting) return false;
    bool timed =
        sitting_compare(sitting, KINDS, COUNT_OF(KINDS), error) && time_crowded(sitting, error);
    sitting_close(sitting);
    return timed;
}

const Benchmark frame_benchmark = {"frame", run};
