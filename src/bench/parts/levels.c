/* Loading levels of up to the most objects allowed, and what a tick costs among them. */
#include "base/random.h"
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "sim/world.h"

enum { FEW_OBJECTS = 10, LONGEST_LINE = 100, RUN_TICKS = 10 * TICKS_PER_SECOND };

/* The equator is left clear, so that the same run is played on every level. */
static const float LANE_DEGREES = 3;

static const char *const LISTS[][2] = {
    {"trees", "height: 4"},
    {"rocks", "height: 1"},
    {"platforms", "size: [2, 2, 1], move: {rise: 2}"},
    {"water", "shape: box, size: [2, 2, 2]"},
    {"pads", "radius: 1"},
};

static const char *level_with(Arena *arena, int objects) {
    char *text = ARENA_NEW(arena, char, (objects + 10) * LONGEST_LINE), *end = text;
    end += sprintf(end, "planets: [{radius: 120}]\ntee: {lat: 0, lon: 0, facing: 90}\n"
                        "basket: {lat: 0, lon: 170}\n");
    Random random = {1};
    for (int list = 0; list < COUNT_OF(LISTS); list++) {
        end += sprintf(end, "%s:\n", LISTS[list][0]);
        for (int i = 0; i < objects / COUNT_OF(LISTS); i++) {
            float lat = 0, lon = 0;
            while (fabsf(lat) < LANE_DEGREES)
                compass_coordinates(random_direction(&random), &lat, &lon);
            end += sprintf(end, "  - {name: n%d-%d, lat: %.1f, lon: %.1f, %s}\n", list, i,
                           (double)lat, (double)lon, LISTS[list][1]);
        }
    }
    return text;
}

static void load(void *text) {
    Arena arena = {0};
    Error error;
    bench_course(&arena, *(const char **)text, &error);
    arena_free(&arena);
}

/* A drive, and a run after it. */
static void play(void *context) {
    const Course *course = *(const Course **)context;
    World world = world_start(course);
    Events events;
    Command command = {.buttons = BUTTON_THROW,
                       .throw = {.power = POWER_FULL, .pitch = 10 * ANGLE_PER_DEGREE}};
    for (int tick = 0; tick < RUN_TICKS; tick++) {
        world_step(&world, course, command, &events);
        command = (Command){.forward = STICK_FULL};
    }
}

static bool measure(Arena *arena, int objects, double *tick, Error *error) {
    const char *text = level_with(arena, objects);
    size_t before = arena_size(arena);
    const Course *course = bench_course(arena, text, error);
    if (!course) return false;
    double bytes = (double)(arena_size(arena) - before);
    bench_row(arena_format(arena, "load %d objects", objects), 1e3 * bench_seconds(load, &text),
              "ms");
    bench_row(arena_format(arena, "memory for %d objects", objects), bytes / (1 << 20), "MiB");
    *tick = bench_seconds(play, &course) / RUN_TICKS;
    return true;
}

static bool run(Error *error) {
    static const int SIZES[] = {FEW_OBJECTS, MAX_OBJECTS / 4, MAX_OBJECTS / 2, MAX_OBJECTS};
    double ticks[COUNT_OF(SIZES)];
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Arena arena = {0};
        bool measured = measure(&arena, SIZES[i], &ticks[i], error);
        arena_free(&arena);
        if (!measured) return false;
    }
    bench_row("a tick among 10 objects", 1e6 * ticks[0], "µs");
    bench_row("a tick among 10000, against that", ticks[COUNT_OF(SIZES) - 1] / ticks[0], "×");
    return true;
}

const Benchmark levels_benchmark = {"levels", run};
