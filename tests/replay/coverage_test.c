/* The scripts in tests/runs hold every compiler to the same results, so they must leave nothing
 * out. */
#include "base/file.h"
#include "level/format.h"
#include "replay/observation.h"
#include "replay/run.h"
#include "replay/suite.h"
#include "replay/verify.h"
#include "support/test.h"

#include <string.h>

enum { MAX_VARIETIES = 3 };

static const int VARIETY_COUNTS[OBJECT_KIND_COUNT] = {
    [OBJECT_LANDFORM] = LANDFORM_PLATEAU + 1,
    [OBJECT_WATER] = WATER_BOX + 1,
    [OBJECT_PLATFORM] = PLATFORM_CYLINDER + 1,
    [OBJECT_PAD] = PAD_LAUNCH + 1,
};

static Arena arena;

static int variety_of(const LevelObject *object) {
    switch (object->kind) {
    case OBJECT_LANDFORM: return (int)object->landform.shape;
    case OBJECT_WATER: return (int)object->water.shape;
    case OBJECT_PLATFORM: return (int)object->platform.shape;
    case OBJECT_PAD: return (int)object->pad.kind;
    default: return 0;
    }
}

static LoadedRun *load_scripts(int *count) {
    Suite suite = {0};
    Error error;
    assert_true(suite_add(&arena, &suite, TESTS_FOLDER "/runs", &error));
    LoadedRun *runs = ARENA_NEW(&arena, LoadedRun, suite.count);
    *count = 0;
    for (int i = 0; i < suite.count; i++) {
        if (!path_has_extension(suite.files[i].path, ".script")) continue;
        assert_true(run_from_file(&arena, suite.files[i].path, &runs[(*count)++], stderr));
    }
    return runs;
}

static void take_away(LevelObject *object) {
    if (object->kind == OBJECT_PLANET) object->planet.gravity *= 2;
    object->place.lon += 120;
    object->place.lat -= 5;
    object->place.distance += 50;
    object->place.altitude.value -= 5;
}

/* Whether the run's commands play otherwise once the object is out of their way. */
static bool is_met(const LoadedRun *run, int object) {
    Arena scratch = {0};
    Level level = *run->course->level;
    LevelObject *objects = ARENA_NEW(&scratch, LevelObject, level.object_count);
    level.objects = memcpy(objects, level.objects, sizeof *objects * (size_t)level.object_count);
    take_away(&objects[object]);
    bool same = replay_verify(&scratch, &run->replay, course_build(&scratch, &level)).matches;
    arena_free(&scratch);
    return !same;
}

TEST(every_kind_of_object_changes_the_result_of_some_script) {
    bool met[OBJECT_KIND_COUNT][MAX_VARIETIES] = {0};
    int count;
    const LoadedRun *runs = load_scripts(&count);
    for (const LoadedRun *run = runs; run < runs + count; run++) {
        const Level *level = run->course->level;
        for (int i = 0; i < level->object_count; i++) {
            const LevelObject *object = &level->objects[i];
            bool *flag = &met[object->kind][variety_of(object)];
            /* A hint is the one thing that must change no result. */
            if (!*flag) *flag = is_met(run, i) != (object->kind == OBJECT_HINT);
        }
    }
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        for (int variety = 0; variety < int_max(1, VARIETY_COUNTS[kind]); variety++) {
            if (met[kind][variety]) continue;
            fail_msg("no script meets %s, variety %d", format_field_of(kind)->key, variety);
        }
    }
}

TEST(every_kind_of_event_happens_in_some_script) {
    uint32_t seen = 0;
    int count;
    const LoadedRun *runs = load_scripts(&count);
    for (const LoadedRun *run = runs; run < runs + count; run++) {
        for (int tick = 1; tick <= run->replay.outcome.ticks; tick++) {
            Events events = track_events(&run->replay.track, run->course, tick);
            seen |= event_bits(&events);
        }
    }
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (!(seen >> kind & 1)) fail_msg("no script has the event %s", event_name(kind));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_object_changes_the_result_of_some_script),
        cmocka_unit_test(every_kind_of_event_happens_in_some_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
