#include "course/query.h"
#include "sim/touch.h"
#include "support/fixture.h"
#include "support/test.h"
#include "support/throwing.h"

static float run_on(const char *surface, Throw throw) {
    const Course *course =
        fixture_course("planets: [{radius: 60, surface: %s}]\n" OPEN_TEE, surface);
    Thrown thrown = thrown_from_tee(course, throw);
    assert_int_equal(thrown.body.state, DISC_RESTING);
    assert_int_equal(thrown.counts[EVENT_REST], 1);
    return glms_vec3_distance(thrown.first_contact, thrown.body.flight.position);
}

static vec3s rest_of(const Course *course, const Thrown *thrown) {
    assert_int_equal(thrown->body.state, DISC_RESTING);
    return equator_place(course, thrown->body.flight.position);
}

static Thrown laid_at(const Course *course, vec3s position) {
    Thrown thrown = {.moment = {0}};
    thrown.body = disc_lay(course, &thrown.moment, position, PUTTER);
    return thrown;
}

static vec3s place_of(const Course *course, const Moment *moment, const char *name) {
    return course_object_position(course, moment, level_find(course->level, name));
}

TEST(a_drive_skids_by_its_surface) {
    Throw drive = throwing(DRIVER, 1, 8, -6.5F);
    assert_between(run_on("sand", drive), 0, 0.5);
    assert_between(run_on("grass", drive), 2, 4.5);
    assert_between(run_on("rock", drive), 4.5, 9);
    assert_between(run_on("ice", drive), 15, 35);
}

TEST(a_low_fast_disc_skips_off_rock_and_a_lob_does_not) {
    const Course *course = fixture_course("planets: [{radius: 60, surface: rock}]\n" OPEN_TEE);
    assert_above(thrown_from_tee(course, throwing(DRIVER, 0.7F, 8, 0)).counts[EVENT_BOUNCE], 2);
    assert_below(run_on("rock", throwing(PUTTER, 0.6F, 35, 0)), 1);
}

static float seconds_rolling(const Course *course, Throw throw) {
    World world = world_start(course);
    Thrown thrown = thrown_start(&world, course, 0, throw);
    int ticks = 0;
    while (thrown_step(&thrown, course)) ticks += thrown.body.motion == MOTION_ROLLING;
    assert_above(fabsf(glms_vec3_dot(thrown.body.flight.normal,
                                     course_up(course, thrown.body.flight.position))),
                 0.99);
    return (float)ticks * TICK_SECONDS;
}

TEST(a_disc_on_edge_rolls_with_topspin_and_flops_with_backspin) {
    const Course *course = fixture_course(OPEN_FIELD);
    assert_between(seconds_rolling(course, throwing(TURNOVER, 1, 8, -60)), 3, 6);
    assert_near(seconds_rolling(course, throwing(TURNOVER, 1, 8, 85)), 0, 0);
    assert_above(run_on("grass", throwing(TURNOVER, 1, 8, -60)), 25);
}

TEST(a_trunk_throws_a_disc_back) {
    const Course *course = fixture_course(OPEN_FIELD "trees: [{lat: 0, lon: 5, height: 9}]");
    Thrown thrown = thrown_from_tee(course, throwing(DRIVER, 1, 0, 0));
    assert_int_equal(thrown.counts[EVENT_TRUNK], 1);
    assert_below(rest_of(course, &thrown).x, 5);
}

TEST(foliage_always_drops_a_disc_to_the_ground) {
    const Course *course = fixture_course(OPEN_FIELD "trees: [{lat: 0, lon: 8, height: 6}]");
    int hits = 0;
    for (int i = 0; i < 400; i++) {
        int pitch = 15 + i % 40, percent = 100 - i / 40 * 5;
        Thrown thrown =
            thrown_from_tee(course, throwing(DRIVER, (float)percent / 100, (float)pitch, 0));
        if (thrown.counts[EVENT_FOLIAGE] == 0) continue;
        hits++;
        assert_below(rest_of(course, &thrown).z, 0.1);
        assert_near(rest_of(course, &thrown).x, 8, 5);
    }
    assert_above(hits, 100);
}

TEST(a_bounce_pad_throws_a_disc_on_and_not_for_ever) {
    const Course *course =
        fixture_course(OPEN_FIELD "pads: [{kind: bounce, lat: 0, lon: 11, radius: 2, height: 6}, "
                                  "{kind: bounce, lat: 0, lon: 0, radius: 3}]");
    Thrown onward = thrown_from_tee(course, throwing(PUTTER, 0.7F, 10, 3));
    assert_int_equal(onward.counts[EVENT_PAD], 1);
    assert_above(rest_of(course, &onward).x, 17);
    Thrown dropped = thrown_from_tee(course, throwing(PUTTER, 0, 0, 0));
    assert_between(dropped.counts[EVENT_PAD], 1, 3);
    assert_int_equal(dropped.body.state, DISC_RESTING);
}

#define WIDE_POND "water: [{shape: pond, lat: 0, lon: 35, radius: 30, depth: 2%s}]"

TEST(a_flat_fast_disc_skips_across_water_and_others_splash) {
    const Course *course = fixture_course(OPEN_FIELD WIDE_POND, "");
    Thrown flat = thrown_from_tee(course, throwing(DRIVER, 1, -3, 3));
    assert_above(flat.counts[EVENT_SKIP], 4);
    assert_above(rest_of(course, &flat).x, equator_place(course, flat.first_contact).x + 25);
    const Throw splashes[] = {throwing(DRIVER, 1, 0, 60), throwing(DRIVER, 0.6F, 45, 0),
                              throwing(FRISBEE, 0.7F, 10, 13)};
    for (int i = 0; i < COUNT_OF(splashes); i++) {
        Thrown thrown = thrown_from_tee(course, splashes[i]);
        assert_int_equal(thrown.counts[EVENT_SKIP], 0);
        assert_int_equal(thrown.counts[EVENT_SPLASH], 1);
        assert_near(rest_of(course, &thrown).z, course->waters[0].top, 0.03);
    }
}

TEST(a_floating_disc_drifts_for_three_seconds_and_then_stays) {
    const Course *course =
        fixture_course(OPEN_FIELD WIDE_POND, ", current: {bearing: 0, speed: 2}");
    Thrown thrown = thrown_from_tee(course, throwing(PUTTER, 0.8F, 35, 0));
    vec3s rest = rest_of(course, &thrown);
    assert_near(rest.y - equator_place(course, thrown.first_contact).y, 6, 0.75);
    thrown_wait(&thrown, course, 5);
    assert_near(glms_vec3_distance(rest_of(course, &thrown), rest), 0, 0.005);
}

TEST(a_throw_from_just_under_water_gets_out_and_one_from_deep_down_floats_up) {
    const Course *course =
        fixture_course(OPEN_FIELD "water: [{shape: box, lat: 0, lon: 0, size: [9, 9, 5]}]");
    for (int i = 0; i < 2; i++) {
        Release release = {VEC3(i == 0 ? 64.7F : 61, 0, 0), GLMS_XUP, GLMS_YUP, 1};
        Thrown thrown = {.body = disc_launch(course, release, throwing(PUTTER, 1, 10, 0))};
        while (thrown_step(&thrown, course)) continue;
        assert_near(rest_of(course, &thrown).z, i == 0 ? 0 : 5, 0.1);
    }
}

TEST(a_hazard_takes_a_disc) {
    const Course *course = fixture_course(OPEN_FIELD WIDE_POND, ", hazard: true");
    assert_int_equal(thrown_from_tee(course, throwing(PUTTER, 0.8F, 35, 0)).fate, FATE_HAZARD);
}

TEST(a_disc_that_enters_a_column_of_water_by_its_wall_floats_to_the_top) {
    const Course *course =
        fixture_course(OPEN_FIELD "water: [{shape: box, lat: 0, lon: 10, size: [5, 5, 12]}]");
    Thrown thrown = thrown_from_tee(course, throwing(MIDRANGE, 0.8F, 5, 0));
    assert_int_equal(thrown.counts[EVENT_SPLASH], 1);
    assert_near(rest_of(course, &thrown).z, course->waters[0].top, 0.03);
}

TEST(a_disc_that_comes_down_on_the_very_edge_of_a_column_of_water_gets_in) {
    const Course *course =
        fixture_course(OPEN_FIELD "water: [{shape: box, lat: 0, lon: 10, size: [5, 5, 3]}]");
    for (int power = 540; power < 620; power++) {
        Thrown thrown = thrown_from_tee(course, throwing(PUTTER, (float)power / 1000, 45, 0));
        assert_int_equal(thrown.body.state, DISC_RESTING);
        assert_below(thrown.counts[EVENT_SPLASH], 1);
    }
}

#define SWITCH_FOR(target) "switches: [{lat: 40, lon: 0, target: " target ", seconds: 2}]\n"

TEST(a_disc_at_rest_follows_a_water_level_down_to_the_bed_and_up_from_it) {
    for (int rise = -4; rise <= 4; rise += 8) {
        const Course *course =
            fixture_course(OPEN_FIELD SWITCH_FOR("lock") "water: [{name: lock, shape: box, lat: 0, "
                                                         "lon: 12, size: [9, 9, 3], rise: %d}]",
                           rise);
        Thrown thrown = thrown_from_tee(course, throwing(PUTTER, 0.8F, 35, 0));
        assert_near(rest_of(course, &thrown).z, 3, 0.1);
        thrown.moment.pressed[0] = thrown.moment.tick;
        thrown_wait(&thrown, course, 3);
        assert_near(rest_of(course, &thrown).z, rise < 0 ? DISC_CLEARANCE : 7, 0.1);
        assert_int_equal(thrown.counts[EVENT_REST], 1);
    }
}

TEST(a_disc_at_rest_rides_its_platform_however_seldom_it_is_stepped) {
    const Course *course = fixture_course(
        OPEN_FIELD "platforms: [{name: ferry, shape: box, lat: 0, lon: 12, size: [12, 12, 1], "
                   "move: {bearing: 0, distance: 8, rise: 3, seconds: 12, spin: 10}}]");
    Thrown thrown = thrown_from_tee(course, throwing(PUTTER, 0.75F, 30, 0));
    float from_middle =
        glms_vec3_distance(thrown.body.flight.position, place_of(course, &thrown.moment, "ferry"));
    assert_below(from_middle, 6);
    for (int i = 0; i < 40; i++) {
        thrown.moment.tick += i * i;
        assert_false(thrown_step(&thrown, course));
        assert_near(glms_vec3_distance(thrown.body.flight.position,
                                       place_of(course, &thrown.moment, "ferry")),
                    from_middle, 0.01);
    }
}

TEST(a_gate_stops_a_disc_until_it_opens_and_then_drops_one_that_lay_on_it) {
    const Course *course = fixture_course(OPEN_FIELD SWITCH_FOR(
        "door") "gates: [{name: door, lat: 0, lon: 8, facing: 90, size: [6, 1, 4]}]");
    World world = world_start(course);
    Thrown stopped = thrown_from(&world, course, 0, throwing(DRIVER, 1, 5, 0));
    assert_below(rest_of(course, &stopped).x, 8);

    Thrown lying =
        laid_at(course, planet_point(&course->planets[0], compass_direction(0, 8), 4.5F));
    assert_near(rest_of(course, &lying).z, 4, 0.2);
    lying.moment.pressed[0] = lying.moment.tick = 1;
    thrown_wait(&lying, course, 4);
    assert_below(rest_of(course, &lying).z, 0.1);

    world.moment = lying.moment;
    Thrown through = thrown_from(&world, course, 0, throwing(DRIVER, 1, 5, 0));
    assert_above(rest_of(course, &through).x, 60);
}

TEST(a_disc_is_squeezed_out_from_under_a_platform_that_comes_down) {
    const Course *course =
        fixture_course(OPEN_FIELD "platforms: [{shape: box, lat: 0, lon: 12, lift: 3, size: [5, 5, "
                                  "1], move: {rise: -3.2, seconds: 2, pause: 9}}]");
    Thrown thrown =
        laid_at(course, planet_point(&course->planets[0], compass_direction(0.5F, 12), 0.2F));
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        thrown_step(&thrown, course);
        Contact contact;
        assert_false(course_nearest(course, &thrown.moment, thrown.body.flight.position, 0.02F,
                                    HOLDS_DISC, &contact));
    }
    assert_int_equal(thrown.body.state, DISC_RESTING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drive_skids_by_its_surface),
        cmocka_unit_test(a_low_fast_disc_skips_off_rock_and_a_lob_does_not),
        cmocka_unit_test(a_disc_on_edge_rolls_with_topspin_and_flops_with_backspin),
        cmocka_unit_test(a_trunk_throws_a_disc_back),
        cmocka_unit_test(foliage_always_drops_a_disc_to_the_ground),
        cmocka_unit_test(a_bounce_pad_throws_a_disc_on_and_not_for_ever),
        cmocka_unit_test(a_flat_fast_disc_skips_across_water_and_others_splash),
        cmocka_unit_test(a_floating_disc_drifts_for_three_seconds_and_then_stays),
        cmocka_unit_test(a_throw_from_just_under_water_gets_out_and_one_from_deep_down_floats_up),
        cmocka_unit_test(a_hazard_takes_a_disc),
        cmocka_unit_test(a_disc_that_enters_a_column_of_water_by_its_wall_floats_to_the_top),
        cmocka_unit_test(a_disc_that_comes_down_on_the_very_edge_of_a_column_of_water_gets_in),
        cmocka_unit_test(a_disc_at_rest_follows_a_water_level_down_to_the_bed_and_up_from_it),
        cmocka_unit_test(a_disc_at_rest_rides_its_platform_however_seldom_it_is_stepped),
        cmocka_unit_test(a_gate_stops_a_disc_until_it_opens_and_then_drops_one_that_lay_on_it),
        cmocka_unit_test(a_disc_is_squeezed_out_from_under_a_platform_that_comes_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
