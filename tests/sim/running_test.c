#include "base/random.h"
#include "support/drive.h"
#include "support/fixture.h"
#include "support/test.h"

/* Adds up the way that the feet go, and fails if they ever leave the ground. */
static float run_on_the_ground(Drive *drive, float seconds) {
    float distance = 0;
    for (int i = 0; i < ticks_in(seconds); i++) {
        vec3s before = drive->world.player.position;
        drive_tick(drive, RUN);
        assert_int_equal(drive->world.player.stance, STANCE_GROUNDED);
        distance += glms_vec3_distance(before, drive->world.player.position);
    }
    return distance;
}

TEST(full_speed_comes_within_a_fifth_of_a_second) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE));
    drive_for(&drive, RUN, 0.2F);
    assert_near(drive_speed(&drive), RUN_SPEED, 0.01);
    drive_for(&drive, STAND, 0.2F);
    assert_near(drive_speed(&drive), 0, 1e-4);
}

TEST(a_diagonal_is_no_faster) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE));
    drive_for(&drive, (Command){.right = -128, .forward = STICK_FULL}, 1);
    assert_near(drive_speed(&drive), RUN_SPEED, 0.01);
}

TEST(ten_seconds_cover_the_same_distance_from_any_place_and_bearing) {
    const vec3s special[] = {{{0, 0, 1}}, {{0, 0, -1}}, {{1, 1, 1}}, {{-1, 1, -1}}, {{1, 1, 0}}};
    const int radii[] = {10, 60, 250};
    Random random = {1};
    for (int size = 0; size < COUNT_OF(radii); size++) {
        /* The basket hangs high overhead, out of every path. */
        const Course *course = fixture_course(
            "planets: [{radius: %d}]\ntee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 9, lift: 9}",
            radii[size]);
        for (int trial = 0; trial < 60; trial++) {
            vec3s up = trial < 30 ? glms_vec3_normalize(special[trial % COUNT_OF(special)])
                                  : random_direction(&random);
            Drive drive = drive_start(course);
            vec3s start = planet_ground(&course->planets[0], up).point;
            drive.world = world_start_at(course, pose_make(start, up, random_direction(&random)));
            assert_near(run_on_the_ground(&drive, 10), 79.5, 0.35);
        }
    }
}

TEST(running_straight_over_a_pole_comes_back_to_the_tee) {
    Drive drive = drive_start(fixture_course(
        "planets: [{radius: 20}]\ntee: {lat: 0, lon: 0, facing: 0}\nbasket: {lat: 0, lon: 90}"));
    run_on_the_ground(&drive, TAU * 20 / RUN_SPEED + 0.07F);
    assert_below(drive_distance(&drive), 0.3);
    assert_above(glms_vec3_dot(drive.world.player.heading, drive.course->tee.forward), 0.999);
}

TEST(a_runner_gets_round_a_cube) {
    for (int facing = 0; facing < 90; facing += 9) {
        Drive drive = drive_start(
            fixture_course("planets: [{radius: 20, roundness: 0}]\n"
                           "tee: {lat: 0, lon: 0, facing: %d}\nbasket: {lat: 0, lon: 9, lift: 9}",
                           facing));
        assert_above(run_on_the_ground(&drive, 20), 150);
    }
}

static Drive before_a(const char *platform) {
    return drive_start(
        fixture_course("planets: [{radius: 500, resolution: 200}]\n"
                       "tee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 9, lon: 0}\n"
                       "platforms: [{from: tee, bearing: 90, distance: 10, facing: 90, %s}]",
                       platform));
}

TEST(a_low_ledge_is_stepped_up_and_a_high_one_is_a_wall) {
    Drive low = before_a("size: [4, 4, 0.45]"), high = before_a("size: [4, 4, 0.65]");
    run_on_the_ground(&low, 1.3F);
    assert_near(drive_altitude(&low), 0.45, 0.02);
    run_on_the_ground(&high, 2);
    assert_near(drive_altitude(&high), 0, 0.02);
    assert_between(drive_distance(&high), 8 - PLAYER_RADIUS - 0.02F, 7.9);
}

TEST(slopes_are_climbed_up_to_45_degrees) {
    Drive gentle = before_a("shape: ramp, size: [4, 6, 5.8]"),
          steep = before_a("shape: ramp, size: [4, 6, 6.6]");
    drive_for(&gentle, RUN, 3);
    assert_above(gentle.highest, 5.7);
    for (int i = 0; i < 10; i++) {
        drive_for(&steep, RUN_HOLDING(BUTTON_JUMP), 0.6F);
        drive_for(&steep, RUN, 0.1F);
    }
    assert_below(steep.highest, 2.5);
}

TEST(a_cliff_is_not_climbed_by_jumping_at_it) {
    Drive drive = drive_start(fixture_course(
        SMOOTH_HOLE
        "terrain: [{shape: plateau, lat: 0, lon: 30, radius: 20, height: 9, edge: 2}]"));
    for (int i = 0; i < 40; i++) drive_for(&drive, RUN_HOLDING(i % 2 ? BUTTON_JUMP : 0), 0.3F);
    assert_below(drive.highest, 4);
}

TEST(a_wall_is_slid_along) {
    Drive drive = before_a("size: [60, 2, 3]");
    drive_for(&drive, (Command){.right = STICK_FULL, .forward = STICK_FULL}, 3);
    assert_near(drive_speed(&drive), RUN_SPEED * sqrtf(0.5F), 0.6);
}

TEST(a_low_roof_stops_a_runner_unharmed) {
    Drive drive = before_a("size: [8, 8, 1], lift: 1.2");
    run_on_the_ground(&drive, 3);
    assert_below(drive_distance(&drive), 6);
    assert_int_equal(drive.seen[EVENT_RESCUE], 0);
}

TEST(ice_is_slow_to_start_and_to_stop_on) {
    Drive drive = drive_start(
        fixture_course(SMOOTH_HOLE "patches: [{surface: ice, lat: 0, lon: 0, radius: 40}]"));
    drive_for(&drive, RUN, 0.3F);
    assert_below(drive_speed(&drive), RUN_SPEED / 2);
    drive_for(&drive, RUN, 1);
    drive_for(&drive, STAND, 0.3F);
    assert_above(drive_speed(&drive), RUN_SPEED / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_speed_comes_within_a_fifth_of_a_second),
        cmocka_unit_test(a_diagonal_is_no_faster),
        cmocka_unit_test(ten_seconds_cover_the_same_distance_from_any_place_and_bearing),
        cmocka_unit_test(running_straight_over_a_pole_comes_back_to_the_tee),
        cmocka_unit_test(a_runner_gets_round_a_cube),
        cmocka_unit_test(a_low_ledge_is_stepped_up_and_a_high_one_is_a_wall),
        cmocka_unit_test(slopes_are_climbed_up_to_45_degrees),
        cmocka_unit_test(a_cliff_is_not_climbed_by_jumping_at_it),
        cmocka_unit_test(a_wall_is_slid_along),
        cmocka_unit_test(a_low_roof_stops_a_runner_unharmed),
        cmocka_unit_test(ice_is_slow_to_start_and_to_stop_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
