#include "audio/mixer.h"
#include "bench/bench.h"

typedef struct Play {
    Mixer mixer;
    Events events; /* once a second */
} Play;

static void play_a_second(void *context) {
    enum { TICK_SAMPLES = SAMPLE_RATE / TICKS_PER_SECOND };
    Play *play = context;
    float pairs[TICK_SAMPLES * CHANNELS];
    mixer_tick(&play->mixer, &(Listener){0}, &(Frame){0}, &play->events);
    for (int i = 0; i < TICKS_PER_SECOND; i++) mixer_render(&play->mixer, pairs, TICK_SAMPLES);
}

static void time_tune(Play *play, const Tune *tune) {
    play->mixer.volumes = (Volumes){1, 1, 1};
    play->mixer.music.wanted = tune;
    bench_row("music", 100 * bench_seconds(play_a_second, play), "% of a core");
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind += 2) {
        events_add(&play->events, (Event){kind, .strength = 10});
    }
    bench_row("music, and 11 events a second", 100 * bench_seconds(play_a_second, play),
              "% of a core");
}

static bool run(Error *error) {
    Arena arena = {0};
    Tune tune;
    bool loaded = tune_load(&arena, THEME_MOONS, &tune, error);
    if (loaded) time_tune(ARENA_NEW(&arena, Play, 1), &tune);
    arena_free(&arena);
    return loaded;
}

const Benchmark sound_benchmark = {"sound", run};
