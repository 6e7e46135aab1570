/* The flight step alone and in batches, the guideline's forecast, and the offered throw. */
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "sim/flight_batch.h"
#include "sim/forecast.h"
#include "sim/offer.h"

static const double FRAME_SECONDS = 1.0 / 60;
enum { DRIVE_TICKS = 7 * TICKS_PER_SECOND };

static const char HOLE[] = "planets: [{radius: 60, hills: {height: 3, size: 30, seed: 3}}]\n"
                           "wind: {bearing: 0, speed: 2}\n"
                           "tee: {lat: 0, lon: 0, facing: 90}\n"
                           "basket: {lat: 0, lon: 150}\n"
                           "water: [{shape: pond, lat: 0, lon: 30, radius: 14, depth: 3}]\n"
                           "scatter: [{what: tree, count: 120}]\n";

typedef struct Drive {
    const Course *course;
    World world;
    Offer offer;
    DiscBody launch;
    Sky sky;
    GuidelineMode mode;
    Forecast forecast;
} Drive;

static void fly_one(void *context) {
    const Drive *drive = context;
    const Disc *disc = &drive->course->bag[drive->launch.kind];
    Flight flight = drive->launch.flight;
    for (int tick = 0; tick < DRIVE_TICKS; tick++) {
        flight_step(&flight, disc, &drive->sky, VEC3_ZERO, stride_after(tick, 1));
    }
}

static void fly_batch(void *context) {
    const Drive *drive = context;
    const Disc *disc = &drive->course->bag[drive->launch.kind];
    FlightBatch batch = {0};
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        Flight flight = drive->launch.flight;
        flight.velocity = glms_vec3_scale(flight.velocity, 1 - (float)lane / 100);
        flight_batch_set(&batch, lane, flight);
    }
    for (int tick = 0; tick < DRIVE_TICKS; tick++) {
        flight_batch_step(&batch, disc, &drive->sky, stride_after(tick, 1));
    }
}

static void forecast(void *context) {
    Drive *drive = context;
    forecast_throw(&drive->forecast, &drive->world, drive->course, drive->offer.turn,
                   drive->offer.throw, drive->mode);
}

static void offer(void *context) {
    Drive *drive = context;
    drive->offer = offer_throw(&drive->world, drive->course, NONE, HAND_BACKHAND);
}

static void time_flights(Drive *drive) {
    Release release = world_release(&drive->world, drive->course, drive->offer.turn);
    drive->launch = disc_launch(drive->course, release, drive->offer.throw);
    drive->sky = sky_of_course(drive->course);
    double single = 1 / bench_seconds(fly_one, drive);
    double batched = BATCH_LANES / bench_seconds(fly_batch, drive);
    bench_row("7 s flights, one at a time", single, "a second");
    bench_row("7 s flights, in batches", batched, "a second");
    bench_row("batches against one at a time", batched / single, "times");
}

static void time_forecast(Drive *drive, GuidelineMode mode, const char *what) {
    drive->mode = mode;
    double seconds = bench_seconds(forecast, drive);
    bench_row(what, seconds * 1e3, "ms");
    bench_row("  such forecasts in a 60 Hz frame", FRAME_SECONDS / seconds, "");
}

static bool run(Error *error) {
    Arena arena = {0};
    Drive drive = {.course = bench_course(&arena, HOLE, error)};
    if (drive.course) {
        drive.world = world_start(drive.course);
        bench_row("offer a drive among hills and trees", bench_seconds(offer, &drive) * 1e3, "ms");
        time_flights(&drive);
        time_forecast(&drive, GUIDELINE_PARABOLA, "forecast that drive, parabola");
        time_forecast(&drive, GUIDELINE_FLIGHT, "forecast that drive, flight");
        bench_row("  its carry", (double)drive.forecast.carry, "m");
    }
    arena_free(&arena);
    return drive.course != NULL;
}

const Benchmark disc_benchmark = {"disc", run};
