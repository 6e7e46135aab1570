#include "course/query.h"
#include "support/drive.h"
#include "support/fixture.h"
#include "support/test.h"

#define PLANET "planets: [{radius: 60}]\nbasket: {lat: 40, lon: 0}\n"
#define ON_A_LEDGE                                                                          \
    PLANET "platforms: [{name: ledge, lat: 0, lon: 0, size: [4, 4, 3]}]\ntee: {on: ledge, " \
           "facing: 90}\n"

static float jump_height(float held_seconds) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE));
    drive_for(&drive, HOLD(BUTTON_JUMP), held_seconds);
    drive_for(&drive, STAND, 1);
    assert_int_equal(drive.seen[EVENT_JUMP], 1);
    assert_int_equal(drive.seen[EVENT_LAND], 1);
    return drive.highest;
}

TEST(a_jump_is_as_high_as_it_is_held) {
    assert_between(jump_height(0.02F), 0.7, 1.1);
    assert_between(jump_height(0.15F), 1.4, 1.8);
    assert_between(jump_height(3), 2.1, 2.25);
}

TEST(a_running_jump_carries_about_seven_metres) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE));
    drive_for(&drive, RUN, 1);
    float start = drive_distance(&drive);
    drive_until(&drive, RUN_HOLDING(BUTTON_JUMP), EVENT_LAND);
    assert_between(drive_distance(&drive) - start, 6.5, 7.3);
}

static bool jumps_after_leaving_a_ledge(float seconds) {
    Drive drive = drive_start(fixture_course(ON_A_LEDGE));
    while (drive.world.player.stance == STANCE_GROUNDED) drive_tick(&drive, RUN);
    drive_for(&drive, RUN, seconds);
    drive_tick(&drive, RUN_HOLDING(BUTTON_JUMP));
    return drive.seen[EVENT_JUMP] == 1;
}

TEST(a_jump_just_after_a_ledge_still_counts) {
    assert_true(jumps_after_leaving_a_ledge(0.10F));
    assert_false(jumps_after_leaving_a_ledge(0.13F));
}

static bool jumps_when_pressed_before_landing(float seconds) {
    Drive drive = drive_start(fixture_course(ON_A_LEDGE)), rehearsal = drive;
    drive_for(&drive, RUN, drive_until(&rehearsal, RUN, EVENT_LAND) - seconds);
    drive_for(&drive, RUN_HOLDING(BUTTON_JUMP), 0.5F);
    return drive.seen[EVENT_JUMP] == 1;
}

TEST(a_jump_just_before_landing_still_counts) {
    assert_true(jumps_when_pressed_before_landing(0.10F));
    assert_false(jumps_when_pressed_before_landing(0.13F));
}

TEST(steering_in_the_air_is_weaker_than_on_the_ground) {
    Drive ground = drive_start(fixture_course(SMOOTH_HOLE)), air = ground;
    drive_for(&air, HOLD(BUTTON_JUMP), 0.1F);
    drive_for(&air, RUN_HOLDING(BUTTON_JUMP), 0.1F);
    drive_for(&ground, RUN, 0.1F);
    assert_near(drive_speed(&air) / drive_speed(&ground), 0.65, 0.01);
}

static Drive riding(const char *move) {
    return drive_start(fixture_course(
        PLANET "tee: {on: lift, facing: 90, distance: 1}\n"
               "platforms: [{name: lift, lat: 0, lon: 0, lift: 12, size: [4, 4, 0.5], move: {%s}}]",
        move));
}

TEST(a_platform_carries_its_rider) {
    Drive drive = riding("bearing: 70, distance: 30, rise: -9, seconds: 3, spin: 40");
    for (int i = 0; i < ticks_in(14); i++) {
        drive_tick(&drive, STAND);
        vec3s top = course_object_position(drive.course, &drive.world.moment,
                                           level_find(drive.course->level, "lift"));
        assert_int_equal(drive.world.player.stance, STANCE_GROUNDED);
        assert_near(glms_vec3_distance(top, drive.world.player.position), 1.2, 0.05);
    }
}

TEST(a_jump_keeps_the_speed_of_the_platform) {
    Drive drive = riding("bearing: 90, distance: 40, seconds: 8, pause: 0");
    drive_for(&drive, STAND, 3.6F);
    drive_until(&drive, HOLD(BUTTON_JUMP), EVENT_LAND);
    assert_int_not_equal(drive.world.player.solid, NONE);
}

static float jump_from_a_lift(const char *move) {
    Drive drive = riding(move);
    drive_for(&drive, STAND, 1);
    float start = drive.highest = drive_altitude(&drive);
    drive_for(&drive, HOLD(BUTTON_JUMP), 0.7F);
    return drive.highest - start;
}

TEST(a_rising_lift_adds_to_a_jump_and_a_sinking_one_takes_nothing) {
    assert_above(jump_from_a_lift("rise: 6, seconds: 2, pause: 0"), 4);
    assert_near(jump_from_a_lift("rise: -6, seconds: 2, pause: 0"), 2.15, 0.1);
}

TEST(a_player_caught_under_a_platform_is_rescued) {
    Drive drive =
        drive_start(fixture_course(SMOOTH_HOLE "platforms: [{lat: 0, lon: 12, lift: 5, size: [6, "
                                               "6, 1], move: {rise: -5, seconds: 3, pause: 0}}]"));
    drive_for(&drive, RUN, 1.6F);
    drive_until(&drive, STAND, EVENT_RESCUE);
    drive_for(&drive, STAND, 1);
    assert_int_equal(drive.seen[EVENT_RESCUE], 1);
}

TEST(a_bounce_pad_throws_the_player_to_its_height) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE "pads: [{lat: 0, lon: 5, height: 9}]"));
    drive_until(&drive, RUN, EVENT_PAD);
    drive_for(&drive, STAND, 1.2F);
    assert_near(drive.highest, 9, 0.15);
}

TEST(a_launch_pad_sets_the_player_on_its_target) {
    const char *const targets[] = {"lat: 20, lon: 60", "lat: 0, lon: 25, lift: 14",
                                   "planet: moon, lat: 10, lon: 190"};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        Drive drive = drive_start(
            fixture_course("planets: [{radius: 60}, {name: moon, radius: 15, gravity: 4, above: "
                           "{lat: 0, lon: 0}, gap: 25}]\n"
                           "tee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 40, lon: 0}\n"
                           "pads: [{lat: 0, lon: 5, target: post}]\n"
                           "platforms: [{name: post, shape: cylinder, radius: 1, height: 2, %s}]",
                           targets[i]));
        drive_until(&drive, RUN, EVENT_PAD);
        drive_for(&drive, STAND, 5);
        assert_int_equal(drive.world.player.solid,
                         drive.course->sites[level_find(drive.course->level, "post")].part);
    }
}

TEST(an_updraught_lifts_the_player_to_its_top) {
    Drive drive = drive_start(fixture_course(
        SMOOTH_HOLE "wind_zones: [{lat: 0, lon: 0, size: [4, 4, 12], wind: {rise: 8}}]"));
    drive_for(&drive, STAND, 6);
    assert_between(drive_altitude(&drive), 10, 13);
}

TEST(up_swings_round_smoothly_on_the_way_to_a_moon) {
    Drive drive = drive_start(fixture_course(
        "planets: [{radius: 60}, {radius: 15, gravity: 5, above: {lat: 0, lon: 5}, gap: 20}]\n"
        "tee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 40, lon: 0}\npads: [{lat: 0, lon: 5, "
        "height: 17}]"));
    drive_until(&drive, RUN, EVENT_PAD);
    for (int i = 0; i < ticks_in(4); i++) {
        Player before = drive.world.player;
        drive_tick(&drive, STAND);
        assert_below(vec3_angle(before.up, drive.world.player.up), 2.6F * DEGREE);
        assert_below(vec3_angle(before.heading, drive.world.player.heading), 2.6F * DEGREE);
    }
    assert_int_equal(drive.world.player.planet, 1);

    /* The large planet pulls harder there than the moon does, but a jump comes back. */
    drive_until(&drive, HOLD(BUTTON_JUMP), EVENT_LAND);
    assert_int_equal(drive.world.player.planet, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_as_high_as_it_is_held),
        cmocka_unit_test(a_running_jump_carries_about_seven_metres),
        cmocka_unit_test(a_jump_just_after_a_ledge_still_counts),
        cmocka_unit_test(a_jump_just_before_landing_still_counts),
        cmocka_unit_test(steering_in_the_air_is_weaker_than_on_the_ground),
        cmocka_unit_test(a_platform_carries_its_rider),
        cmocka_unit_test(a_jump_keeps_the_speed_of_the_platform),
        cmocka_unit_test(a_rising_lift_adds_to_a_jump_and_a_sinking_one_takes_nothing),
        cmocka_unit_test(a_player_caught_under_a_platform_is_rescued),
        cmocka_unit_test(a_bounce_pad_throws_the_player_to_its_height),
        cmocka_unit_test(a_launch_pad_sets_the_player_on_its_target),
        cmocka_unit_test(an_updraught_lifts_the_player_to_its_top),
        cmocka_unit_test(up_swings_round_smoothly_on_the_way_to_a_moon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
