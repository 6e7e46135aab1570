#include "base/file.h"
#include "game/recording.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/test.h"

static Arena arena;
static Error error;
static Recording recording;

static void attempt(int seconds, const char *rescue, const char *destination) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    World world = world_start(course);
    recording_start(&recording, course, rescue);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        Events events;
        world_step(&world, course, (Command){0}, &events);
        recording_add(&recording, (Command){0}, &world, &events);
    }
    recording_seal(&recording, (const char *[MAX_DESTINATIONS]){destination});
}

static int seconds_after_a_restart(const char *path) {
    recording_close(&recording);
    Replay replay;
    assert_true(journal_recover(scratch_path("."), &error));
    assert_true(replay_load(&arena, path, &replay, &error));
    return replay.outcome.ticks / TICKS_PER_SECOND;
}

TEST(an_attempt_that_could_not_be_saved_is_reported_and_recovered_at_the_next_start) {
    const char *rescue = scratch_path("rescued.replay");
    recording_create(&recording, &arena, scratch_path("."));
    attempt(2, rescue, scratch_path("absent/run.replay"));
    attempt(1, rescue, NULL);
    assert_int_equal(seconds_after_a_restart(rescue), 2);
    assert_true(recording_take_failure(&recording, &error));
    assert_contains(error.message, "absent");
}

TEST(an_attempt_that_could_not_be_saved_never_replaces_a_later_one) {
    const char *path = scratch_path("later.replay");
    recording_create(&recording, &arena, scratch_path("."));
    attempt(2, path, scratch_path("absent/run.replay"));
    attempt(3, path, path);
    assert_int_equal(seconds_after_a_restart(path), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_attempt_that_could_not_be_saved_is_reported_and_recovered_at_the_next_start),
        cmocka_unit_test(an_attempt_that_could_not_be_saved_never_replaces_a_later_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
