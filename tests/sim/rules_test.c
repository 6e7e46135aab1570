#include "course/query.h"
#include "sim/rules.h"
#include "support/drive.h"
#include "support/fixture.h"
#include "support/test.h"

static void throw_disc(Drive *drive, int16_t power, int pitch_degrees) {
    Throw how = {.power = power, .pitch = (int16_t)(pitch_degrees * ANGLE_PER_DEGREE)};
    drive_tick(drive, (Command){.buttons = BUTTON_THROW, .throw = how});
}

static void run_towards_disc(Drive *drive) {
    Command command = RUN;
    command.turn =
        world_turn_towards(&drive->world, drive->course, drive->world.disc.flight.position);
    drive_tick(drive, command);
}

static DiscState shown_state(const Drive *drive) {
    return world_frame(&drive->world).disc.state;
}

TEST(the_disc_waits_at_the_lie_while_the_player_walks_away) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE));
    while (shown_state(&drive) == DISC_HELD) drive_tick(&drive, RUN);
    assert_near(drive_distance(&drive), 2.5, 0.1);
    throw_disc(&drive, POWER_FULL, 10);
    assert_int_equal(drive.world.score.strokes, 0);
    assert_int_equal(shown_state(&drive), DISC_RESTING);
    drive_until(&drive, (Command){.forward = -STICK_FULL}, EVENT_PICK_UP);
}

TEST(the_disc_is_in_hand_on_a_tee_deep_under_water) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE "water: [{shape: sea, altitude: 9}]"));
    for (int i = 0; i < ticks_in(8); i++) {
        assert_int_equal(shown_state(&drive), DISC_HELD);
        drive_tick(&drive, STAND);
    }
    drive_for(&drive, RUN, 1);
    assert_int_equal(shown_state(&drive), DISC_RESTING);
}

TEST(reach_shrinks_near_the_basket) {
    Drive drive = drive_start(fixture_course(
        "planets: [{radius: 60}]\ntee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 0, lon: 4}"));
    while (shown_state(&drive) == DISC_HELD) drive_tick(&drive, RUN);
    assert_below(drive_distance(&drive), 1.2);
}

TEST(a_wall_keeps_the_disc_out_of_reach) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "platforms: [{lat: 0, lon: 1, size: [0.1, 9, 3]}]");
    World world = world_start(course);
    world.player.position = planet_ground(course->planets, compass_direction(0, 2)).point;
    assert_false(rules_in_reach(&world, course));
    world.player.position = planet_ground(course->planets, compass_direction(0, -2)).point;
    assert_true(rules_in_reach(&world, course));
}

TEST(a_throw_does_not_inherit_the_speed_of_the_player) {
    Drive still = drive_start(fixture_course(SMOOTH_HOLE)), moving = still;
    drive_for(&moving, RUN_HOLDING(BUTTON_JUMP), 0.15F);
    throw_disc(&still, POWER_FULL, 10);
    throw_disc(&moving, POWER_FULL, 10);
    assert_int_equal(moving.world.score.strokes, 1);
    assert_near(moving.last[EVENT_THROW].strength, still.last[EVENT_THROW].strength, 1e-3);
}

TEST(a_hazard_costs_a_stroke_and_returns_the_disc) {
    Drive drive = drive_start(fixture_course(
        SMOOTH_HOLE "water: [{shape: pond, lat: 0, lon: 30, radius: 26, hazard: true}]"));
    throw_disc(&drive, 800, 25);
    drive_until(&drive, STAND, EVENT_PENALTY);
    assert_int_equal(drive.last[EVENT_PENALTY].index, PENALTY_HAZARD);
    drive_for(&drive, STAND, 1);
    assert_int_equal(drive.world.score.strokes, 2);
    assert_int_equal(shown_state(&drive), DISC_HELD);
}

TEST(giving_up_costs_one_stroke_however_long_the_button_is_held) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE));
    drive_for(&drive, HOLD(BUTTON_GIVE_UP), 1);
    assert_int_equal(drive.world.score.strokes, 0);
    throw_disc(&drive, POWER_FULL, 10);
    drive_for(&drive, RUN, 2);
    drive_for(&drive, HOLD(BUTTON_GIVE_UP), 1);
    assert_int_equal(drive.world.score.strokes, 2);
    assert_int_equal(shown_state(&drive), DISC_RESTING);
    assert_below(glms_vec3_distance(drive.world.disc.flight.position, drive.course->tee.position),
                 0.1);
}

TEST(giving_up_with_the_disc_back_at_its_lie_brings_the_player_to_it) {
    Drive drive = drive_start(fixture_course(SMOOTH_HOLE));
    drive_for(&drive, RUN, 3);
    drive_tick(&drive, HOLD(BUTTON_GIVE_UP));
    assert_int_equal(drive.world.score.strokes, 1);
    assert_int_equal(shown_state(&drive), DISC_HELD);
}

/* Lobs the disc and chases it until it is in hand again. */
static void lob_and_chase(Drive *drive) {
    throw_disc(drive, 750, 80);
    for (int i = 0; i < ticks_in(30) && !drive->world.score.in_hand; i++) run_towards_disc(drive);
    drive_for(drive, STAND, 0.05F);
}

TEST(a_catch_earns_one_free_throw_a_hole) {
    Drive drive = drive_start(fixture_course(
        "planets: [{radius: 200, gravity: 5}]\ntee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}"));
    lob_and_chase(&drive);
    assert_int_equal(drive.seen[EVENT_CATCH], 1);
    lob_and_chase(&drive);
    assert_int_equal(drive.world.score.strokes, 1);
    lob_and_chase(&drive);
    assert_int_equal(drive.world.score.strokes, 2);
    assert_int_equal(drive.seen[EVENT_CATCH], 1);
}

TEST(the_player_runs_faster_along_the_trail_and_only_there) {
    Drive along = drive_start(fixture_course(SMOOTH_HOLE));
    throw_disc(&along, POWER_FULL, 10);
    Drive across = along;
    drive_for(&along, RUN, 1.2F);
    drive_for(&across, (Command){.right = STICK_FULL}, 1.2F);
    assert_above(drive_speed(&along), 1.3F * RUN_SPEED);
    assert_near(drive_speed(&across), RUN_SPEED, 0.01);
}

TEST(a_star_is_collected_once) {
    Drive drive = drive_start(fixture_course(
        SMOOTH_HOLE "stars: [{lat: 9, lon: 5}, {lat: 0, lon: 5}, {lat: 0, lon: 9, lift: 3}]"));
    drive_for(&drive, RUN, 3);
    assert_int_equal(drive.world.score.stars, 1 << 1);
    assert_int_equal(drive.seen[EVENT_STAR], 1);
}

#define GATED SMOOTH_HOLE "gates: [{name: door, lat: 0, lon: 20, facing: 90, size: [30, 1, 5]}]\n"

TEST(a_gate_blocks_until_its_switch_is_stepped_on) {
    Drive missed = drive_start(fixture_course(GATED "switches: [{lat: 4, lon: 5, target: door}]"));
    Drive pressed = drive_start(fixture_course(GATED "switches: [{lat: 0, lon: 5, target: door}]"));
    drive_for(&missed, RUN, 4);
    drive_for(&pressed, RUN, 4);
    assert_below(drive_distance(&missed), 21);
    assert_above(drive_distance(&pressed), 30);
    assert_int_equal(pressed.seen[EVENT_SWITCH], 1);
}

TEST(a_timed_gate_closes_again_and_its_switch_resets) {
    Drive drive = drive_start(
        fixture_course(GATED "switches: [{lat: 0, lon: 0, target: door, seconds: 1, hold: 2}]"));
    drive_for(&drive, STAND, 2);
    assert_near(course_switch_travel(drive.course, &drive.world.moment, 0), 1, 0);
    assert_near(drive_until(&drive, STAND, EVENT_SWITCH), 2, 0.02);
    assert_near(course_switch_travel(drive.course, &drive.world.moment, 0), 0, 0);
}

TEST(a_target_answers_the_disc_and_not_the_feet) {
    Drive feet = drive_start(
        fixture_course(GATED "switches: [{lat: 0, lon: 5, target: door, trigger: disc}]"));
    Drive disc = feet;
    drive_for(&feet, RUN_HOLDING(BUTTON_JUMP), 2);
    assert_int_equal(feet.seen[EVENT_SWITCH], 0);
    throw_disc(&disc, POWER_FULL, 10);
    drive_until(&disc, STAND, EVENT_SWITCH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_disc_waits_at_the_lie_while_the_player_walks_away),
        cmocka_unit_test(the_disc_is_in_hand_on_a_tee_deep_under_water),
        cmocka_unit_test(reach_shrinks_near_the_basket),
        cmocka_unit_test(a_wall_keeps_the_disc_out_of_reach),
        cmocka_unit_test(a_throw_does_not_inherit_the_speed_of_the_player),
        cmocka_unit_test(a_hazard_costs_a_stroke_and_returns_the_disc),
        cmocka_unit_test(giving_up_costs_one_stroke_however_long_the_button_is_held),
        cmocka_unit_test(giving_up_with_the_disc_back_at_its_lie_brings_the_player_to_it),
        cmocka_unit_test(a_catch_earns_one_free_throw_a_hole),
        cmocka_unit_test(the_player_runs_faster_along_the_trail_and_only_there),
        cmocka_unit_test(a_star_is_collected_once),
        cmocka_unit_test(a_gate_blocks_until_its_switch_is_stepped_on),
        cmocka_unit_test(a_timed_gate_closes_again_and_its_switch_resets),
        cmocka_unit_test(a_target_answers_the_disc_and_not_the_feet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
