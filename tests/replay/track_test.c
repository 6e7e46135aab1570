#include "replay/observation.h"
#include "replay/recorder.h"
#include "replay/sample.h"
#include "replay/verify.h"
#include "sample_runs.h"

static Arena arena;

static void assert_close(vec3s actual, vec3s expected, float tolerance) {
    assert_below(glms_vec3_distance(actual, expected), tolerance);
}

static void assert_like_the_world(const Frame *shown, const Frame *real) {
    assert_close(shown->player.position, real->player.position, 0.007F);
    assert_close(shown->player.velocity, real->player.velocity, 0.45F);
    assert_close(shown->player.up, real->player.up, 0.005F);
    assert_close(shown->player.heading, real->player.heading, 0.005F);
    assert_close(shown->disc.position, real->disc.position, 0.007F);
    assert_close(shown->disc.normal, real->disc.normal, 0.005F);
    assert_int_equal(shown->player.stance, real->player.stance);
    assert_int_equal(shown->disc.state, real->disc.state);
    assert_int_equal(shown->strokes, real->strokes);
    assert_int_equal(shown->stars, real->stars);
}

static void assert_same_events(const Events *shown, const Events *real) {
    assert_int_equal(shown->count, real->count);
    for (int i = 0; i < real->count; i++) {
        assert_int_equal(shown->items[i].kind, real->items[i].kind);
        assert_int_equal(shown->items[i].index, real->items[i].index);
        assert_near(shown->items[i].strength, real->items[i].strength, 0.07);
        assert_close(shown->items[i].position, real->items[i].position, 0.055F);
    }
}

static void assert_track_follows(const Course *course, const Replay *replay) {
    World world = world_start(course);
    float stray = 0; /* since the last sample */
    bool rescued = false;
    for (int tick = 1; tick <= replay->outcome.ticks; tick++) {
        Events events;
        world_step(&world, course, replay->commands[tick - 1], &events);
        Frame real = world_frame(&world), shown = track_frame(&replay->track, course, tick);
        assert_memory_equal(&shown.moment, &real.moment, sizeof real.moment);
        assert_int_equal(shown.clock, real.clock);
        stray = fmaxf(stray, glms_vec3_distance(shown.player.position, real.player.position));
        rescued = rescued || event_bits(&events) >> EVENT_RESCUE & 1;
        if (tick % SAMPLE_TICKS == 0 || tick == replay->outcome.ticks) {
            assert_like_the_world(&shown, &real);
            if (!rescued) assert_below(stray, 0.3);
            stray = 0;
            rescued = false;
        }
        Events stored = track_events(&replay->track, course, tick);
        assert_same_events(&stored, &events);
    }
}

TEST(a_track_shows_what_was_played) {
    const Course *course = fixture_course(BUSY_HOLE);
    for (uint64_t seed = 0; seed < 4; seed++) {
        Replay replay = random_run(&arena, course, seed, 2401);
        assert_int_equal(replay.outcome.stars, 1);
        assert_above(track_frame(&replay.track, course, 2401).moment.pressed[0], 1);
        assert_track_follows(course, &replay);
    }
}

TEST(a_track_crosses_a_pole) {
    const Course *course = fixture_course("planets: [{radius: 20}]\n"
                                          "tee: {lat: 90, lon: 0}\nbasket: {lat: 0, lon: 70}\n");
    Replay replay = random_run(&arena, course, 1, 300);
    assert_track_follows(course, &replay);
    Frame start = track_frame(&replay.track, course, 0);
    assert_close(start.player.heading, course->tee.forward, 0.005F);
}

TEST(seeking_gives_the_frame_that_playing_through_does) {
    const Course *course = fixture_course(BUSY_HOLE);
    Replay replay = random_run(&arena, course, 2, 999);
    Frame *played = ARENA_NEW(&arena, Frame, 1000);
    for (int tick = 0; tick < 1000; tick++) played[tick] = track_frame(&replay.track, course, tick);
    Random random = {3};
    for (int i = 0; i < 200; i++) {
        int tick = random_below(&random, 1000);
        Frame sought = track_frame(&replay.track, course, tick);
        assert_memory_equal(&sought.moment, &played[tick].moment, sizeof sought.moment);
        assert_memory_equal(&sought.disc, &played[tick].disc, sizeof sought.disc);
        assert_memory_equal(&sought.player.position, &played[tick].player.position, sizeof(vec3s));
    }
}

TEST(seeking_outside_a_track_gives_its_ends) {
    const Course *course = fixture_course(BUSY_HOLE);
    for (int ticks = 0; ticks < 10; ticks++) {
        Replay replay = random_run(&arena, course, 1, ticks);
        assert_int_equal(track_frame(&replay.track, course, -5).moment.tick, 0);
        assert_int_equal(track_frame(&replay.track, course, 1e12).moment.tick, ticks);
        assert_int_equal(track_events(&replay.track, course, ticks + 1).count, 0);
    }
}

TEST(recording_tick_by_tick_is_whole_after_every_tick) {
    const Course *course = fixture_course(BUSY_HOLE);
    Replay expected = random_run(&arena, course, 5, 200);
    Recorder recorder = recorder_create(&arena, 190);
    for (int attempt = 0; attempt < 2; attempt++) {
        recorder_start(&recorder, course);
        World world = world_start(course);
        for (int tick = 1; tick <= 200; tick++) {
            Events events;
            world_step(&world, course, expected.commands[tick - 1], &events);
            recorder_add(&recorder, expected.commands[tick - 1], &world, &events);
            assert_int_equal(recorder.replay.outcome.ticks, int_min(tick, 190));
            assert_true(replay_verify(&arena, &recorder.replay, course).matches);
        }
    }
}

static void scramble(Random *random, void *memory, size_t size) {
    uint32_t *words = memory;
    for (size_t i = 0; i < size / sizeof *words; i++) {
        words[i] = random_bits(random);
        words[i] >>= random_below(random, 32);
    }
}

TEST(a_track_of_any_numbers_is_safe_to_draw) {
    const Course *course = fixture_course(BUSY_HOLE);
    Track track = random_run(&arena, course, 6, 6000).track;
    Random random = {7};
    scramble(&random, track.samples, sizeof(Sample) * (size_t)slot_count(6000, SAMPLE_TICKS));
    for (int i = 0; i < track.event_count; i++) {
        track.events[i].kind = random_within(&random, 30);
        track.events[i].index = random_within(&random, 3);
    }
    for (int tick = 0; tick <= 6000; tick++) {
        Frame frame = track_frame(&track, course, tick + 0.5);
        assert_below(glms_vec3_norm(frame.player.position), 1e5);
        assert_near(glms_vec3_norm(frame.player.up), 1, 1e-3);
        assert_near(glms_vec3_norm(frame.player.heading), 1, 1e-3);
        assert_near(glms_vec3_norm(frame.disc.normal), 1, 1e-3);
        assert_between(frame.disc.kind, 0, course->bag_count - 1);
        assert_between(frame.disc.state, DISC_HELD, DISC_HOLED);
        assert_between(frame.moment.pressed[0], 0, tick);
        Events events = track_events(&track, course, tick);
        for (int i = 0; i < events.count; i++) {
            assert_between(events.items[i].kind, 0, EVENT_KIND_COUNT - 1);
            if (events.items[i].kind == EVENT_SPLASH) assert_int_equal(events.items[i].index, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_shows_what_was_played),
        cmocka_unit_test(a_track_crosses_a_pole),
        cmocka_unit_test(seeking_gives_the_frame_that_playing_through_does),
        cmocka_unit_test(seeking_outside_a_track_gives_its_ends),
        cmocka_unit_test(recording_tick_by_tick_is_whole_after_every_tick),
        cmocka_unit_test(a_track_of_any_numbers_is_safe_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
