/* From key presses to commands, with no window. */
#include "base/file.h"
#include "base/random.h"
#include "game/live_run.h"
#include "replay/replay.h"
#include "sim/forecast.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/test.h"

typedef struct Hands {
    Input input;
    LiveRun run;
    double now;
    Throw thrown;
    int axis_changes;
} Hands;

static Hands hands;

static void begin(const Course *course) {
    hands = (Hands){.input.settings = input_default_settings()};
    hands.run = live_run_start(course, world_start(course), 0);
}

static void key_at(double time, SDL_Scancode key, bool down) {
    SDL_Event event = {
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}};
    input_handle(&hands.input, &event, time);
}

static void axis(SDL_GameControllerAxis which, float value) {
    SDL_Event event = {.caxis = {SDL_CONTROLLERAXISMOTION, .axis = (Uint8)which,
                                 .value = (Sint16)(value * SDL_JOYSTICK_AXIS_MAX)}};
    input_handle(&hands.input, &event, hands.now);
}

static void play_until(double time) {
    hands.now = time;
    for (Command last = hands.run.command; live_run_tick(&hands.run, &hands.input, time);) {
        Command command = hands.run.command;
        if (command.buttons & BUTTON_THROW) hands.thrown = command.throw;
        hands.axis_changes += (command.right != last.right || command.forward != last.forward) +
                              (command.turn != last.turn);
        last = command;
    }
}

static void pass(double seconds) {
    play_until(hands.now + seconds);
}

static void hold(SDL_Scancode key, double seconds) {
    key_at(hands.now, key, true);
    pass(seconds);
    key_at(hands.now, key, false);
    pass(0.02);
}

static float turned_from_tee(void) {
    const Player *player = &hands.run.world.player;
    return -vec3_angle_about(hands.run.course->tee.forward, player->heading, player->up) / DEGREE;
}

static const Course *putt(void) {
    return fixture_course(
        "planets: [{radius: 60}]\ntee: {lat: 0, lon: 0, facing: 300}\nbasket: {lat: 0, lon: 8}\n");
}

typedef struct Stroke {
    double time;
    SDL_Scancode key; /* unknown for a move of the mouse */
    bool down;
} Stroke;

static World play_at_rate(const Course *course, double rate) {
    static const Stroke STROKES[] = {
        {0.103, SDL_SCANCODE_W, true},      {0.211, SDL_SCANCODE_W, false},
        {0.402, SDL_SCANCODE_F, true},      {0.404, SDL_SCANCODE_F, false},
        {0.611, SDL_SCANCODE_LEFT, true},   {0.987, SDL_SCANCODE_LEFT, false},
        {1.013, SDL_SCANCODE_UNKNOWN},      {1.131, SDL_SCANCODE_S, true},
        {1.555, SDL_SCANCODE_S, false},     {1.702, SDL_SCANCODE_SPACE, true},
        {1.803, SDL_SCANCODE_RETURN, true}, {2.431, SDL_SCANCODE_RETURN, false},
        {2.602, SDL_SCANCODE_SPACE, false}, {2.707, SDL_SCANCODE_W, true},
        {3.111, SDL_SCANCODE_UNKNOWN},
    };
    begin(course);
    for (int frame = 1, next = 0; frame <= 5 * rate; frame++) {
        for (; next < COUNT_OF(STROKES) && STROKES[next].time <= frame / rate; next++) {
            Stroke stroke = STROKES[next];
            SDL_Event motion = {.motion = {SDL_MOUSEMOTION, .xrel = 37, .yrel = -11}};
            if (stroke.key == SDL_SCANCODE_UNKNOWN)
                input_handle(&hands.input, &motion, stroke.time);
            if (stroke.key != SDL_SCANCODE_UNKNOWN) key_at(stroke.time, stroke.key, stroke.down);
        }
        play_until(frame / rate);
    }
    assert_int_equal(hands.run.world.score.strokes, 1);
    return hands.run.world;
}

TEST(aiming_and_results_are_the_same_at_30_60_and_144_frames_a_second) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    World slow = play_at_rate(course, 30), usual = play_at_rate(course, 60),
          fast = play_at_rate(course, 144);
    assert_int_equal(outcome_of(&slow).hash, outcome_of(&usual).hash);
    assert_int_equal(outcome_of(&slow).hash, outcome_of(&fast).hash);
}

TEST(a_beginner_who_lets_go_anywhere_on_the_mark_holes_a_putt_without_aiming) {
    const Course *course = putt();
    for (int i = -2; i <= 2; i++) {
        begin(course);
        hold(SDL_SCANCODE_RETURN, (double)METER_TIME_TO_MARK + 0.06 * i);
        assert_int_equal(hands.run.pilot.meter.side, 0);
        pass(4);
        assert_true(world_holed(&hands.run.world));
    }
}

TEST(a_putt_begun_at_a_run_is_offered_again_from_where_the_player_stops) {
    begin(fixture_course(
        "planets: [{radius: 60}]\ntee: {lat: 0, lon: 0, facing: 0}\nbasket: {lat: 0, lon: 8}\n"));
    key_at(0, SDL_SCANCODE_W, true);
    pass(0.2);
    hold(SDL_SCANCODE_RETURN, (double)METER_TIME_TO_MARK);
    pass(4);
    assert_true(world_holed(&hands.run.world));
}

TEST(the_throw_is_the_one_that_was_forecast_however_much_turn_was_unsent) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    begin(course);
    hands.input.settings.power_assist = true;
    key_at(0, SDL_SCANCODE_RIGHT, true);
    key_at(0, SDL_SCANCODE_RETURN, true);
    pass(1.51);
    key_at(hands.now, SDL_SCANCODE_RIGHT, false);
    key_at(hands.now, SDL_SCANCODE_RETURN, false);
    const Pilot *pilot = &hands.run.pilot;
    assert_above(fabsf(pilot->turn), 0.3F * DEGREE);
    Forecast forecast;
    forecast_throw(&forecast, &hands.run.world, course, turn_from_angle(pilot->turn),
                   aim_throw(&pilot->aim, aim_target(&pilot->aim)), GUIDELINE_FLIGHT);
    float nearest = INFINITY;
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        pass((double)TICK_SECONDS);
        nearest = fminf(nearest,
                        glms_vec3_distance(hands.run.world.disc.flight.position, forecast.landing));
    }
    assert_below(nearest, 0.1);
}

TEST(a_tap_only_aims_and_a_cancelled_charge_throws_nothing) {
    begin(putt());
    hold(SDL_SCANCODE_RETURN, 0.1);
    assert_true(hands.run.pilot.aiming && hands.run.pilot.tapped);
    key_at(hands.now, SDL_SCANCODE_RETURN, true);
    pass(0.8);
    hold(SDL_SCANCODE_LSHIFT, 0.05);
    key_at(hands.now, SDL_SCANCODE_RETURN, false);
    pass(1);
    assert_int_equal(hands.run.world.score.strokes, 0);
}

TEST(the_assist_throws_with_the_target_power_whenever_it_is_released) {
    const Course *course = putt();
    World start = world_start(course);
    for (int i = 1; i <= 4; i++) {
        begin(course);
        hands.input.settings.power_assist = true;
        hold(SDL_SCANCODE_RETURN, 0.45 * i);
        assert_int_equal(hands.thrown.power,
                         offer_throw(&start, course, NONE, HAND_BACKHAND).throw.power);
    }
}

TEST(the_aim_button_toggles_when_tapped_and_aims_only_while_held_down_for_long) {
    begin(putt());
    hold(SDL_SCANCODE_F, 0.1);
    assert_true(hands.run.pilot.aiming);
    hold(SDL_SCANCODE_F, 0.1);
    assert_false(hands.run.pilot.aiming);
    key_at(hands.now, SDL_SCANCODE_F, true);
    pass(1);
    assert_true(hands.run.pilot.aiming);
    key_at(hands.now, SDL_SCANCODE_F, false);
    pass(0.1);
    assert_false(hands.run.pilot.aiming);
}

TEST(a_tap_turns_the_aim_finely_and_a_hold_fast) {
    begin(fixture_course(SMOOTH_HOLE));
    hold(SDL_SCANCODE_F, 0.1);
    pass(0.2);
    float offered = turned_from_tee();
    hold(SDL_SCANCODE_RIGHT, 0.08);
    pass(0.2);
    assert_between(turned_from_tee() - offered, 0.2, 0.8);
    hold(SDL_SCANCODE_RIGHT, 1.5);
    pass(0.2);
    assert_between(turned_from_tee() - offered, 45, 90);
    hold(SDL_SCANCODE_TAB, 0.1);
    pass(0.2);
    assert_near(turned_from_tee(), offered, 0.5);
}

TEST(the_disc_banks_the_way_that_the_stick_goes_in_either_hand) {
    begin(fixture_course(SMOOTH_HOLE));
    const Aim *aim = &hands.run.pilot.aim;
    hold(SDL_SCANCODE_F, 0.1);
    float hyzer = aim->hyzer;
    hold(SDL_SCANCODE_A, 0.5);
    assert_above(aim->hyzer, hyzer + DEGREE);
    hold(SDL_SCANCODE_H, 0.1);
    hyzer = aim->hyzer;
    hold(SDL_SCANCODE_A, 0.5);
    assert_below(aim->hyzer, hyzer - DEGREE);
}

TEST(aiming_in_a_jump_slows_time_but_not_the_meter) {
    begin(putt());
    key_at(0, SDL_SCANCODE_SPACE, true);
    pass(0.15);
    int tick = hands.run.world.moment.tick;
    hold(SDL_SCANCODE_RETURN, (double)METER_TIME_TO_MARK);
    assert_int_equal(hands.run.world.score.strokes, 1);
    assert_int_equal(hands.run.pilot.meter.side, 0);
    assert_int_equal(hands.run.world.player.stance, STANCE_AIRBORNE);
    assert_between(hands.run.world.moment.tick - tick, 15, 40);
}

TEST(giving_up_takes_a_long_press_and_costs_one_stroke) {
    begin(fixture_course(SMOOTH_HOLE));
    hold(SDL_SCANCODE_RETURN, (double)METER_TIME_TO_MARK);
    pass(15);
    hold(SDL_SCANCODE_G, 0.4);
    assert_int_equal(hands.run.world.score.strokes, 1);
    hold(SDL_SCANCODE_G, 3);
    assert_int_equal(hands.run.world.score.strokes, 2);
}

TEST(sticks_that_drift_by_15_percent_move_nothing) {
    begin(putt());
    World start = hands.run.world;
    for (int which = SDL_CONTROLLER_AXIS_LEFTX; which < SDL_CONTROLLER_AXIS_MAX; which++)
        axis(which, 0.15F);
    pass(2);
    assert_int_equal(hands.axis_changes, 0);
    assert_below(glms_vec3_distance(hands.run.world.player.position, start.player.position), 0.01);

    hands.input.settings.dead_zone = 0.1F;
    pass(2);
    assert_above(glms_vec3_distance(hands.run.world.player.position, start.player.position), 0.1);
}

TEST(the_dead_zone_is_round_and_keeps_the_sticks_direction) {
    for (int degrees = 0; degrees < 360; degrees += 10) {
        float angle = (float)degrees * DEGREE;
        for (int outside = 0; outside < 2; outside++) {
            hands = (Hands){.input.settings = input_default_settings()};
            float travel = USUAL_DEAD_ZONE + (outside ? 0.02F : -0.02F);
            axis(SDL_CONTROLLER_AXIS_LEFTX, travel * sinf(angle));
            axis(SDL_CONTROLLER_AXIS_LEFTY, -travel * cosf(angle));
            vec2s move = actions_take(&hands.input.queue, 1, USUAL_DEAD_ZONE).move;
            float length = outside ? 0.02F / (1 - USUAL_DEAD_ZONE) : 0;
            assert_near(move.x, length * sinf(angle), 1e-3);
            assert_near(move.y, length * cosf(angle), 1e-3);
        }
    }
}

TEST(a_minute_of_noisy_sticks_changes_each_axis_at_most_30_times_a_second_and_fits_in_20_kb) {
    enum { TICKS = 60 * TICKS_PER_SECOND };
    static Command commands[TICKS];
    const Course *course = fixture_course(SMOOTH_HOLE);
    begin(course);
    Random random = {7};
    for (int tick = 0; tick < TICKS; tick++) {
        for (int which = 0; which < 4; which++) {
            float sweep = 0.9F * sinf((float)tick * 0.004F * (float)(which + 2));
            axis(which, sweep + random_between(&random, -0.04F, 0.04F));
        }
        play_until((tick + 1.0) / TICKS_PER_SECOND);
        commands[tick] = hands.run.command;
    }
    assert_between(hands.axis_changes, 60 * 10, 60 * 2 * 30);

    Arena arena = {0};
    Error error;
    Bytes file;
    Replay replay = replay_from_commands(&arena, course, commands, TICKS);
    replay.source.text = replay.source.discs = (Bytes){"#", 1};
    assert_true(replay_save(&replay, scratch_path("noisy.replay"), &error));
    assert_true(file_read(&arena, scratch_path("noisy.replay"), SIZE_MAX / 2, &file, &error));
    print_message("%zu bytes\n", file.size);
    assert_below(file.size, 20000);
    arena_free(&arena);
}

TEST(the_camera_shows_a_move_of_the_mouse_at_once_and_the_heading_follows_exactly) {
    begin(fixture_course(SMOOTH_HOLE));
    pass(0.1);
    input_handle(&hands.input, &(SDL_Event){.motion = {SDL_MOUSEMOTION, .xrel = 200}}, hands.now);
    float wanted = live_run_look(&hands.run, &hands.input, hands.now).x;
    assert_above(wanted, 10 * DEGREE);
    for (int frame = 0; frame < 40; frame++) {
        pass(1 / 144.0);
        PlayerFrame player = live_run_frame(&hands.run, hands.now).player;
        float shown = -vec3_angle_about(hands.run.course->tee.forward, player.heading, player.up);
        assert_near(shown + live_run_look(&hands.run, &hands.input, hands.now).x, wanted,
                    0.05F * DEGREE);
    }
    assert_near(turned_from_tee(), wanted / DEGREE, 0.05);
}

TEST(inversion_and_sensitivity_change_the_turn) {
    begin(fixture_course(SMOOTH_HOLE));
    hold(SDL_SCANCODE_RIGHT, 0.3);
    pass(0.2);
    float usual = turned_from_tee();
    begin(hands.run.course);
    hands.input.settings.invert_x = true;
    hands.input.settings.stick_speed = 2;
    hold(SDL_SCANCODE_RIGHT, 0.3);
    pass(0.2);
    assert_above(usual, 10);
    assert_near(turned_from_tee(), -2 * usual, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aiming_and_results_are_the_same_at_30_60_and_144_frames_a_second),
        cmocka_unit_test(a_beginner_who_lets_go_anywhere_on_the_mark_holes_a_putt_without_aiming),
        cmocka_unit_test(a_putt_begun_at_a_run_is_offered_again_from_where_the_player_stops),
        cmocka_unit_test(the_throw_is_the_one_that_was_forecast_however_much_turn_was_unsent),
        cmocka_unit_test(a_tap_only_aims_and_a_cancelled_charge_throws_nothing),
        cmocka_unit_test(the_assist_throws_with_the_target_power_whenever_it_is_released),
        cmocka_unit_test(the_aim_button_toggles_when_tapped_and_aims_only_while_held_down_for_long),
        cmocka_unit_test(a_tap_turns_the_aim_finely_and_a_hold_fast),
        cmocka_unit_test(the_disc_banks_the_way_that_the_stick_goes_in_either_hand),
        cmocka_unit_test(aiming_in_a_jump_slows_time_but_not_the_meter),
        cmocka_unit_test(giving_up_takes_a_long_press_and_costs_one_stroke),
        cmocka_unit_test(sticks_that_drift_by_15_percent_move_nothing),
        cmocka_unit_test(the_dead_zone_is_round_and_keeps_the_sticks_direction),
        cmocka_unit_test(
            a_minute_of_noisy_sticks_changes_each_axis_at_most_30_times_a_second_and_fits_in_20_kb),
        cmocka_unit_test(
            the_camera_shows_a_move_of_the_mouse_at_once_and_the_heading_follows_exactly),
        cmocka_unit_test(inversion_and_sensitivity_change_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
