#include "base/file.h"
#include "base/random.h"
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "replay/replay_file.h"
#include "replay/run.h"
#include "replay/suite.h"
#include "replay/verify.h"

enum { MINUTE_TICKS = 60 * TICKS_PER_SECOND, THROW_TICKS = 6 * TICKS_PER_SECOND };

static const char LEVEL[] = "planets: [{radius: 60, hills: {height: 2}}]\n"
                            "tee: {lat: 0, lon: 0, facing: 90}\n"
                            "basket: {lat: 0, lon: 70}\n"
                            "water: [{shape: pond, lat: 0, lon: 30, radius: 14}]\n"
                            "scatter: [{what: tree, count: 100}]\n";

/* How far each axis strays from the player's intent in each tick, either way. */
typedef struct Noise {
    const char *what;
    int stick, turn;
} Noise;

static const Noise NOISES[] = {
    {"a minute with a steady hand", 0, 0},
    {"a minute with 2% noise on the stick, each tick", 3, 0},
    {"a minute with 5% on the stick and 0.25° on the turn", 6, 45},
    {"a minute with the stick at random", STICK_FULL, 0},
};

static int wander(Random *random, float phase, float reach, int noise) {
    return (int)(reach * exact_sin(phase)) + random_below(random, 2 * noise + 1) - noise;
}

static Replay noisy_minute(Arena *arena, const Course *course, Noise noise) {
    Command *commands = ARENA_NEW(arena, Command, MINUTE_TICKS);
    Random random = {1};
    float reach = (float)(STICK_FULL - noise.stick);
    for (int tick = 0; tick < MINUTE_TICKS; tick++) {
        float seconds = (float)tick * TICK_SECONDS;
        Command *command = &commands[tick];
        command->right = (int8_t)wander(&random, seconds * 0.7F, reach, noise.stick);
        command->forward = (int8_t)wander(&random, 1 + seconds * 0.2F, reach, noise.stick);
        command->turn = (int16_t)wander(&random, seconds * 0.5F, 80, noise.turn);
        if (tick % 300 < 30) command->buttons = BUTTON_JUMP;
        if (tick % THROW_TICKS != 0) continue;
        command->buttons |= BUTTON_THROW;
        command->throw = (Throw){.power = POWER_FULL, .pitch = 12 * ANGLE_PER_DEGREE};
    }
    return replay_from_commands(arena, course, commands, MINUTE_TICKS);
}

static void encode(void *context) {
    Arena arena = {0};
    replay_encode(&arena, &((const LoadedRun *)context)->replay);
    arena_free(&arena);
}

static void verify(void *context) {
    const LoadedRun *run = context;
    Arena arena = {0};
    replay_verify(&arena, &run->replay, run->course);
    arena_free(&arena);
}

static double times_real_time(LoadedRun *run) {
    return run->replay.outcome.ticks / (TICKS_PER_SECOND * bench_seconds(verify, run));
}

static bool time_minutes(Arena *arena, Error *error) {
    LoadedRun run = {.course = bench_course(arena, LEVEL, error)};
    if (!run.course) return false;

    for (int i = 0; i < COUNT_OF(NOISES); i++) {
        Replay replay = noisy_minute(arena, run.course, NOISES[i]);
        if (i == 0) run.replay = replay;
        replay.source.text.size = replay.source.discs.size = 0;
        bench_row(NOISES[i].what, (double)replay_encode(arena, &replay).size / 1000, "KB");
    }
    bench_row("packing a minute", bench_seconds(encode, &run) * 1000, "ms");
    bench_row("verifying a minute", times_real_time(&run), "× real time");
    return true;
}

static bool time_shipped_runs(Arena *arena, Error *error) {
    Suite suite = {0};
    if (!suite_add(arena, &suite, path_of_data(arena, "levels"), error)) return false;
    double slowest = HUGE_VAL;
    for (int i = 0; i < suite.count; i++) {
        LoadedRun run;
        if (!path_has_extension(suite.files[i].path, ".replay")) continue;
        if (!run_from_replay(arena, suite.files[i].path, &run, stderr)) {
            return FAIL(error, "cannot time %s", suite.files[i].path);
        }
        slowest = fmin(slowest, times_real_time(&run));
    }
    bench_row("verifying the slowest shipped run", slowest, "× real time");
    return true;
}

static bool run(Error *error) {
    Arena arena = {0};
    bool done = time_minutes(&arena, error) && time_shipped_runs(&arena, error);
    arena_free(&arena);
    return done;
}

const Benchmark replay_benchmark = {"replay", run};
