#include "game/watch_clock.h"
#include "support/test.h"

static void play(WatchClock *clock, int frames, int frames_per_second) {
    for (int i = 0; i < frames; i++) watch_clock_advance(clock, 1.0F / (float)frames_per_second);
}

TEST(a_second_is_120_ticks_at_any_frame_rate) {
    const int RATES[] = {30, 60, 144};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        WatchClock clock = {.length = 1000};
        play(&clock, RATES[i], RATES[i]);
        assert_near(clock.tick, 120, 0.01);
        assert_false(clock.jumped);
    }
}

TEST(the_speed_runs_from_an_eighth_to_eight_times) {
    WatchClock clock = {.length = 5000};
    watch_clock_shift(&clock, 10);
    play(&clock, 60, 60);
    assert_near(clock.tick, 960, 0.01);
    watch_clock_shift(&clock, -10);
    play(&clock, 60, 60);
    assert_near(clock.tick, 975, 0.01);
}

TEST(a_step_pauses_on_a_whole_tick_inside_the_replay) {
    WatchClock clock = {.length = 100, .tick = 10.7};
    watch_clock_step(&clock, 1);
    play(&clock, 10, 60);
    assert_near(clock.tick, 11, 0);
    watch_clock_step(&clock, -50);
    assert_near(clock.tick, 0, 0);
    watch_clock_seek(&clock, 1e9);
    assert_near(clock.tick, 100, 0);
    assert_true(clock.jumped);
}

TEST(the_end_waits_for_play_unless_it_loops) {
    WatchClock once = {.length = 120}, looping = {.length = 120, .loop = true};
    play(&once, 180, 60);
    play(&looping, 180, 60);
    assert_near(once.tick, 120, 0);
    assert_between(looping.tick, 50, 70);
    watch_clock_toggle(&once);
    play(&once, 1, 60);
    assert_near(once.tick, 2, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_is_120_ticks_at_any_frame_rate),
        cmocka_unit_test(the_speed_runs_from_an_eighth_to_eight_times),
        cmocka_unit_test(a_step_pauses_on_a_whole_tick_inside_the_replay),
        cmocka_unit_test(the_end_waits_for_play_unless_it_loops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
