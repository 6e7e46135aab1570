#include "support/drive.h"
#include "support/fixture.h"
#include "support/test.h"

#define SEA SMOOTH_HOLE "water: [{shape: sea, altitude: 8}]\n"

static float depth_of(const Drive *drive) {
    return drive->world.player.depth;
}

TEST(speed_in_water_is_the_dry_speed_over_the_density) {
    const double densities[] = {1, 1.65, 3, 8}, depths[] = {0.4, 0.9, 6};
    for (int i = 0; i < COUNT_OF(densities); i++) {
        for (int j = 0; j < COUNT_OF(depths); j++) {
            Drive drive = drive_start(
                fixture_course(SMOOTH_HOLE "water: [{shape: sea, altitude: %g, density: %g}]",
                               depths[j], densities[i]));
            drive_for(&drive, RUN, 5);
            assert_near((double)drive_speed(&drive) * densities[i], RUN_SPEED,
                        0.01 * (double)RUN_SPEED);
        }
    }
}

TEST(no_tick_is_dry_between_touching_volumes) {
    for (int lat = 0; lat < 80; lat += 25) {
        Drive drive = drive_start(fixture_course(
            "planets: [{radius: 60}]\ntee: {lat: %d, lon: 0}\nbasket: {lat: -40, lon: 0}\nwater:\n"
            "- {name: a, shape: box, from: tee, distance: 4, size: [4, 4, 2]}\n"
            "- {name: b, shape: box, from: a, distance: 4, size: [4, 4, 2], density: 2}\n"
            "- {shape: box, from: b, distance: 4, size: [4, 4, 3]}",
            lat));
        drive_until(&drive, RUN, EVENT_SPLASH);
        drive_until(&drive, RUN, EVENT_EMERGE);
        assert_near(drive_distance(&drive), 14, 0.3);
        assert_int_equal(drive.seen[EVENT_SPLASH], 1);
        drive_for(&drive, RUN, 1);
        assert_near(drive_speed(&drive), RUN_SPEED, 0.01);
    }
}

TEST(a_swimmer_floats_up_and_settles) {
    Drive drive = drive_start(fixture_course(SEA));
    drive_for(&drive, STAND, 10);
    assert_near(depth_of(&drive), FLOAT_DEPTH, 0.02);
    assert_int_equal(drive.world.player.stance, STANCE_SWIMMING);
    assert_int_equal(drive.seen[EVENT_EMERGE], 0);
}

TEST(diving_reaches_the_bottom_and_jump_swims_back_up) {
    Drive drive = drive_start(fixture_course(SEA));
    drive_for(&drive, STAND, 10);
    drive_for(&drive, HOLD(BUTTON_DIVE), 2);
    assert_int_equal(drive.world.player.stance, STANCE_GROUNDED);
    drive_for(&drive, HOLD(BUTTON_JUMP), 1.8F);
    assert_below(depth_of(&drive), PLAYER_HEIGHT);
}

TEST(a_jump_in_open_water_is_weak) {
    Drive drive = drive_start(fixture_course(SEA));
    drive_for(&drive, STAND, 10);
    float start = drive.highest = drive_altitude(&drive);
    drive_for(&drive, HOLD(BUTTON_JUMP), 2);
    assert_between(drive.highest - start, 0.5, 1.3);
}

TEST(water_breaks_a_fall_and_the_splash_grows_with_it) {
    float smaller = 0;
    for (int height = 10; height <= 30; height += 10) {
        Drive drive = drive_start(
            fixture_course("planets: [{radius: 60}]\nbasket: {lat: 40, lon: 0}\n"
                           "tee: {lat: 0, lon: 0, lift: %d}\nwater: [{shape: sea, altitude: 8}]",
                           height));
        drive_until(&drive, STAND, EVENT_SPLASH);
        assert_above(drive.last[EVENT_SPLASH].strength, smaller + 1);
        assert_near(planet_altitude(drive.course->planets, drive.last[EVENT_SPLASH].position), 8,
                    0.01);
        smaller = drive.last[EVENT_SPLASH].strength;
        drive_for(&drive, STAND, 3);
        assert_int_equal(drive.seen[EVENT_LAND], 0);
    }
}

TEST(a_swimmer_hops_out_at_a_ledge) {
    Drive drive =
        drive_start(fixture_course(SEA "platforms: [{lat: 0, lon: 12, size: [8, 8, 9.3]}]"));
    drive_for(&drive, RUN, 8);
    assert_int_equal(drive.world.player.stance, STANCE_SWIMMING);
    drive_until(&drive, RUN_HOLDING(BUTTON_JUMP), EVENT_LAND);
    assert_above(drive_altitude(&drive), 9.25);
}

TEST(stacked_boxes_are_one_column_to_swim_up) {
    Drive drive = drive_start(fixture_course(
        SMOOTH_HOLE "water:\n"
                    "- {name: low, shape: box, lat: 0, lon: 0, size: [3, 3, 6], surface: false}\n"
                    "- {shape: box, on: low, size: [3, 3, 6]}"));
    assert_near(depth_of(&drive), 12, 0.02);
    drive_for(&drive, HOLD(BUTTON_JUMP), 6);
    assert_near(drive_altitude(&drive), 12 - FLOAT_DEPTH, 0.1);
    assert_int_equal(drive.seen[EVENT_SPLASH], 0);
}

TEST(a_jump_into_the_bottom_of_a_hanging_volume_swims_on_up) {
    Drive drive = drive_start(fixture_course(
        SMOOTH_HOLE "water: [{shape: box, lat: 0, lon: 0, lift: 2.8, size: [3, 3, 6]}]"));
    drive_for(&drive, HOLD(BUTTON_JUMP), 5);
    assert_near(drive_altitude(&drive), 8.8F - FLOAT_DEPTH, 0.15);
}

TEST(a_current_carries_a_swimmer_who_is_not_at_the_lie) {
    Drive drive =
        drive_start(fixture_course(SMOOTH_HOLE "water: [{shape: box, lat: 0, lon: 0, size: [40, "
                                               "40, 3], current: {bearing: 0, speed: 2}}]"));
    drive_for(&drive, STAND, 5);
    assert_near(drive.world.player.position.z, 0, 0.01);
    drive_for(&drive, RUN, 1);
    float start = drive.world.player.position.z;
    drive_for(&drive, STAND, 5);
    assert_near(drive.world.player.position.z - start, 10, 0.3);
}

TEST(a_swimmer_leaves_a_wake_and_throws_weakly) {
    Drive drive = drive_start(fixture_course(SEA));
    drive_for(&drive, STAND, 10);
    int from_surfacing = drive.seen[EVENT_WAKE];
    assert_between(from_surfacing, 1, 2);
    drive_for(&drive, STAND, 10);
    assert_int_equal(drive.seen[EVENT_WAKE], from_surfacing);
    drive_for(&drive, RUN, 2);
    assert_above(drive.seen[EVENT_WAKE], from_surfacing + 5);
    assert_between(world_release(&drive.world, drive.course, 0).strength, 0.5, 0.8);
}

TEST(a_hazard_returns_the_player_to_the_shore_for_no_stroke) {
    Drive drive = drive_start(fixture_course(
        SMOOTH_HOLE "water: [{shape: pond, lat: 0, lon: 30, radius: 14, hazard: true}]"));
    drive_until(&drive, RUN, EVENT_RESCUE);
    assert_between(drive_distance(&drive), 11, 16);
    assert_int_equal(drive.world.score.strokes, 0);
    drive_for(&drive, STAND, 1);
    assert_int_equal(drive.seen[EVENT_RESCUE], 1);
}

TEST(a_switch_raises_the_water_and_the_swimmer_with_it) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE
                                             "water: [{name: tide, shape: sea, altitude: -1, rise: "
                                             "6}]\nswitches: [{lat: 0, lon: 0, target: tide}]"));
    drive_for(&drive, STAND, 10);
    assert_near(drive_altitude(&drive), 5 - FLOAT_DEPTH, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_in_water_is_the_dry_speed_over_the_density),
        cmocka_unit_test(no_tick_is_dry_between_touching_volumes),
        cmocka_unit_test(a_swimmer_floats_up_and_settles),
        cmocka_unit_test(diving_reaches_the_bottom_and_jump_swims_back_up),
        cmocka_unit_test(a_jump_in_open_water_is_weak),
        cmocka_unit_test(water_breaks_a_fall_and_the_splash_grows_with_it),
        cmocka_unit_test(a_swimmer_hops_out_at_a_ledge),
        cmocka_unit_test(stacked_boxes_are_one_column_to_swim_up),
        cmocka_unit_test(a_jump_into_the_bottom_of_a_hanging_volume_swims_on_up),
        cmocka_unit_test(a_current_carries_a_swimmer_who_is_not_at_the_lie),
        cmocka_unit_test(a_swimmer_leaves_a_wake_and_throws_weakly),
        cmocka_unit_test(a_hazard_returns_the_player_to_the_shore_for_no_stroke),
        cmocka_unit_test(a_switch_raises_the_water_and_the_swimmer_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
