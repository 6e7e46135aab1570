#include "base/random.h"
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "bench/ripple_scalar.h"
#include "scene/water_mesh.h"

/* Ten times the radius is a hundred times the area. */
enum { SMALL_RADIUS = 50, LARGE_RADIUS = 500, SPLASHES = 8 };

static const float DIVER = 300; /* kg·m/s */
static const Staging STAGING;
static const Events NO_EVENTS;

static WaterScene *create_sea(Arena *arena, int radius, Error *error) {
    const char *text = arena_format(arena,
                                    "planets: [{radius: %d, hills: {height: 1}}]\n"
                                    "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
                                    "water: [{shape: sea, altitude: 2}]",
                                    radius);
    const Course *course = bench_course(arena, text, error);
    return course ? water_scene_create(arena, course, QUALITY_LOW) : NULL;
}

static void tick(void *scene) {
    water_scene_tick(scene, &STAGING.frame, &NO_EVENTS);
}

static void splash(WaterScene *scene, vec3s direction) {
    vec3s place = planet_point(scene->course->planets, direction, scene->course->waters->top);
    water_scene_tick(scene, &STAGING.frame, &(Events){{{EVENT_SPLASH, place, DIVER, 0}}, 1});
}

/* Each from the splash until every segment sleeps again. */
static void splash_here_and_there(void *context) {
    WaterScene *scene = context;
    Random random = {1};
    for (int i = 0; i < SPLASHES; i++) {
        splash(scene, random_direction(&random));
        while (scene->ripples->awake > 0) tick(scene);
    }
}

typedef struct Loop {
    void (*step)(const RippleGrid *, RippleRates);
    const RippleGrid *grid;
    RippleRates rates;
} Loop;

static void step_loop(void *context) {
    const Loop *loop = context;
    loop->step(loop->grid, loop->rates);
}

static void time_loops(WaterScene *scene) {
    splash(scene, VEC3(1, 0, 0));
    Loop loop = {ripple_scalar_step, &scene->ripples->pool[0].grid,
                 scene->ripples->surfaces->rates};
    /* With time stopped the same waves are worked on in every call, and never calm. */
    loop.rates.speed_kept = 1;
    loop.rates.seconds = 0;
    double scalar = bench_seconds(step_loop, &loop);
    loop.step = ripple_grid_step;
    double vector = bench_seconds(step_loop, &loop);
    bench_row("a segment's tick, built without vectors", scalar * 1e6, "µs");
    bench_row("a segment's tick, with this processor's vectors", vector * 1e6, "µs");
    bench_row("the vectors' gain", scalar / vector, "×");
    water_scene_restart(scene);
}

typedef struct Picture {
    WaterScene *scene;
    WaterMesh *mesh;
    View view;
} Picture;

static void prepare_picture(void *context) {
    Picture *picture = context;
    water_scene_stage(picture->scene, &STAGING);
    water_mesh_build(picture->mesh, picture->scene, &picture->view);
}

static void time_picture(Arena *arena, WaterScene *scene) {
    const Planet *planet = scene->course->planets;
    vec3s swimmer = planet_point(planet, VEC3(1, 0, 0), scene->course->waters->top);
    Viewpoint viewpoint = viewpoint_looking_at(glms_vec3_add(swimmer, VEC3(5, -8, 0)), swimmer,
                                               VEC3(1, 0, 0), 55 * DEGREE);
    Picture picture = {scene, ARENA_NEW(arena, WaterMesh, 1),
                       view_make(scene->course, &scene->moment, &viewpoint, 1280, 720, swimmer)};
    bench_row("a picture's triangles, calm", bench_seconds(prepare_picture, &picture) * 1e6, "µs");
    splash(scene, VEC3(1, 0, 0));
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) tick(scene);
    bench_row("a picture's triangles and textures, after a splash",
              bench_seconds(prepare_picture, &picture) * 1e6, "µs");
}

static void time_seas(Arena *arena, WaterScene *small, WaterScene *large) {
    bench_row("a tick of a calm sea of radius 50", bench_seconds(tick, small) * 1e9, "ns");
    bench_row("a tick of a calm sea of radius 500", bench_seconds(tick, large) * 1e9, "ns");
    double on_small = bench_seconds(splash_here_and_there, small) / SPLASHES;
    double on_large = bench_seconds(splash_here_and_there, large) / SPLASHES;
    bench_row("a splash, until calm, on radius 50", on_small * 1e3, "ms");
    bench_row("a splash, until calm, on radius 500", on_large * 1e3, "ms");
    bench_row("its cost on a sea a hundred times larger", on_large / on_small, "×");
    time_loops(small);
    time_picture(arena, small);
}

static bool run(Error *error) {
    Arena arena = {0};
    WaterScene *small = create_sea(&arena, SMALL_RADIUS, error);
    WaterScene *large = small ? create_sea(&arena, LARGE_RADIUS, error) : NULL;
    if (large) time_seas(&arena, small, large);
    arena_free(&arena);
    return large != NULL;
}

const Benchmark water_benchmark = {"water", run};
