#include "fuzz/fuzzer.h"

#include "base/random.h"
#include "course/check.h"
#include "sim/forecast.h"
#include "sim/offer.h"
#include "support/scratch.h"

enum { STARTS = 2, PLAYED_TICKS = 3 * TICKS_PER_SECOND, TICKS_PER_CHOICE = 45 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    fuzz(&arena, (Bytes){arena_copy(&arena, (const char *)data, size), size});
    arena_free(&arena);
    return 0;
}

LevelSource fuzz_source(void) {
    static Arena arena;
    static LevelSource source;
    Error error;
    bool ready = source.path || level_read(&arena, TESTS_FOLDER "/runs/pond.yaml", &source, &error);
    assert(ready);
    return source;
}

const char *fuzz_save_path(void) {
    static const char *path;
    if (!path) path = scratch_path("save.yaml");
    remove(path);
    return path;
}

void fuzz_print(const Diagnostics *diagnostics) {
    FILE *nowhere = fopen("/dev/null", "w");
    assert(nowhere);
    diagnostics_print(diagnostics, nowhere);
    fclose(nowhere);
}

void fuzz_check_frame(const Frame *frame) {
    assert(glms_vec3_isvalid(frame->player.position) && glms_vec3_isvalid(frame->player.velocity));
    assert(glms_vec3_isvalid(frame->player.up) && glms_vec3_isvalid(frame->player.heading));
    assert(glms_vec3_isvalid(frame->disc.position) && glms_vec3_isvalid(frame->disc.normal));
}

static Command offered_throw(const World *world, const Course *course, Random *random) {
    Offer offer =
        offer_throw(world, course, random_below(random, course->bag_count), HAND_BACKHAND);
    Forecast forecast;
    GuidelineMode mode = (GuidelineMode)random_below(random, GUIDELINE_OFF);
    forecast_throw(&forecast, world, course, offer.turn, offer.throw, mode);
    assert(glms_vec3_isvalid(forecast.landing));
    return (Command){.turn = offer.turn, .buttons = BUTTON_THROW, .throw = offer.throw};
}

static void play_from(World world, const Course *course, Random *random) {
    Command command = offered_throw(&world, course, random);
    for (int tick = 0; tick < PLAYED_TICKS; tick++) {
        Events events;
        world_step(&world, course, command, &events);
        Frame frame = world_frame(&world);
        fuzz_check_frame(&frame);
        if (tick % TICKS_PER_CHOICE != 0) continue;
        command = (Command){.forward = STICK_FULL};
        command.right = (int8_t)(random_below(random, STICK_FULL) - STICK_FULL / 2);
        command.buttons = (uint8_t)random_below(random, BUTTON_AIM);
    }
}

void fuzz_play(Arena *arena, LevelSource source) {
    /* `hyzer check` builds even what is left of a faulty level. */
    Diagnostics diagnostics = {.arena = arena, .path = source.path};
    const Level *level = level_salvage(arena, source, &diagnostics);
    bool playable = diagnostics.found == 0;
    assert(level || !playable);
    const Course *course = level ? course_build(arena, level) : NULL;
    if (course) course_check(course, &diagnostics);
    fuzz_print(&diagnostics);
    if (!course || !playable) return;

    Random random = {source.text.size + source.discs.size};
    play_from(world_start(course), course, &random);
    /* Starting at the objects meets them far sooner than running to them would. */
    for (int i = 0; i < STARTS; i++) {
        int object =
            level->planet_count + random_below(&random, level->object_count - level->planet_count);
        play_from(world_start_at(course, course->sites[object].pose), course, &random);
    }
}
