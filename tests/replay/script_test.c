#include "level/text.h"
#include "replay/script.h"
#include "replay/verify.h"
#include "sample_runs.h"

#include <string.h>

static Arena arena;
static Diagnostics faults;

static Performance perform(const Course *course, Bytes bytes) {
    Script script;
    Error error;
    assert_true(script_decode(&arena, "test.script", bytes, &script, &error));
    Performance performance;
    bool passed = script_run(&arena, &script, course, &performance, &faults);
    assert_int_equal(passed, faults.count == 0);
    return performance;
}

static Performance play(const Course *course, const char *text) {
    Performance performance = perform(course, bytes_of(text));
    diagnostics_print(&faults, stderr);
    assert_int_equal(faults.count, 0);
    return performance;
}

static uint32_t final_hash(const Course *course, Performance run) {
    return replay_from_commands(&arena, course, run.commands, run.count).outcome.hash;
}

static void assert_fault(const Course *course, const char *text, Mark mark, const char *message) {
    perform(course, bytes_of(text));
    assert_int_equal(faults.count, 1);
    assert_contains(faults.items[0].message, message);
    assert_int_equal(faults.items[0].mark.line, mark.line);
    assert_int_equal(faults.items[0].mark.column, mark.column);
}

TEST(goto_goes_round_the_basket_to_a_disc_behind_it) {
    const Course *course =
        fixture_course("planets: [{radius: 60}]\ntee: {lat: 0, lon: 0, facing: 90}\n"
                       "basket: {lat: 0, lon: 0.9}\nmarkers: [{name: beyond, lat: 0, lon: 9}]");
    play(course,
         "goto beyond\ngoto disc\nexpect player.altitude < 0.1\nexpect disc.state = held\n");
}

TEST(lines_become_the_commands_that_they_name) {
    Performance run = play(fixture_course(SMOOTH_HOLE),
                           "move -0.5 1\nturn 100\nturn -10\npress dive\nwait 2 ticks\n"
                           "release dive\npress jump\nrelease jump\n"
                           "throw disc=putter hand=forehand power=0.25 pitch=-3.5 hyzer=12\n"
                           "spin -90\nwait 0.5\n");
    assert_int_equal(run.count, 63);
    assert_int_equal(run.commands[0].right, -64);
    assert_int_equal(run.commands[0].turn, TURN_FULL / 4);
    assert_int_equal(run.commands[1].turn, 0);
    assert_int_equal(run.commands[1].buttons, BUTTON_DIVE);
    assert_int_equal(run.commands[2].buttons, BUTTON_JUMP | BUTTON_THROW);
    assert_int_equal(run.commands[2].throw.hand, HAND_FOREHAND);
    assert_int_equal(run.commands[2].throw.power, 250);
    assert_int_equal(run.commands[2].throw.pitch, -35);
    assert_int_equal(run.commands[2].throw.hyzer, 120);
    assert_int_equal(run.commands[62].buttons, 0);
    assert_int_equal(run.commands[62].forward, STICK_FULL);
    assert_int_equal(run.commands[62].turn, -137);
}

TEST(a_faulty_line_is_named_with_its_place_and_nothing_is_played) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    assert_fault(course, "wait 1\n  jump", (Mark){2, 3}, "unknown command 'jump'; expected level,");
    assert_fault(course, "wait 1,5", (Mark){1, 6}, "decimal comma");
    assert_fault(course, "wait 7201", (Mark){1, 6}, "two hours");
    assert_fault(course, "wait nan", (Mark){1, 6}, "not a number");
    assert_fault(course, "move 0", (Mark){1, 7}, "expected a number for forward");
    assert_fault(course, "move 0 2", (Mark){1, 8}, "expected -1 to 1");
    assert_fault(course, "move 0 1 1", (Mark){1, 10}, "unexpected '1'");
    assert_fault(course, "throw disc=plate", (Mark){1, 12}, "unknown disc 'plate'");
    assert_fault(course, "throw power=80", (Mark){1, 13}, "power: 80 is out of range");
    assert_fault(course, "throw pitch=1 pitch=2", (Mark){1, 15}, "twice");
    assert_fault(course, "goto nowhere", (Mark){1, 6}, "nothing called 'nowhere'");
    assert_fault(course, "goto \"tee", (Mark){1, 6}, "never closed");
    assert_fault(course, "expect colour = 1", (Mark){1, 8}, "unknown field 'colour'");
    assert_fault(course, "expect holed > true", (Mark){1, 14}, "expected = or !=");
    assert_fault(course, "expect disc.state = lost", (Mark){1, 21}, "resting or holed");
    assert_fault(course, "expect player.position > 1", (Mark){1, 8}, "player.position.x");
    assert_fault(course, arena_format(&arena, "goto %02000d", 0), (Mark){1, 6}, "limit");
    assert_false(perform(course, bytes_of("wait 1\njump")).started);
}

TEST(a_character_that_cannot_be_seen_is_named_as_the_cause) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    assert_fault(course, "goto" NO_BREAK_SPACE "disc", (Mark){1, 5}, "no-break space");
    assert_fault(course, "wait 1" NO_BREAK_SPACE, (Mark){1, 7}, "no-break space");
    assert_fault(course, "\x1B[1mwait 1", (Mark){1, 1}, "control code, 0x1B");
    assert_fault(course, "jump #" NO_BREAK_SPACE, (Mark){1, 1}, "unknown command");
}

static void assert_not_decoded(Bytes bytes, const char *cause) {
    Script script;
    Error error;
    assert_false(script_decode(&arena, "test.script", bytes, &script, &error));
    assert_contains(error.message, cause);
}

TEST(a_damaged_text_is_refused_and_never_played_in_part) {
    Bytes wide = text_convert(&arena, bytes_of("wait 1\n#?\nexpect tick = 0"), "UTF-8", "UTF-16");
    assert_not_decoded((Bytes){wide.data, wide.size - 1}, "broken UTF-16 character on line 3");
    char *lone_surrogate = arena_copy(&arena, wide.data, wide.size);
    memset(lone_surrogate + sizeof u"wait 1\n#", 0xDC, 2);
    assert_not_decoded((Bytes){lone_surrogate, wide.size}, "broken UTF-16 character on line 2");
    assert_not_decoded((Bytes){"\n\0", 2}, "zero byte on line 2");
}

TEST(a_failed_expect_gives_the_line_the_tick_and_the_value_and_the_run_goes_on) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    assert_fault(course, "wait 1\nexpect strokes > 0", (Mark){2, 1}, "at tick 120, strokes is 0");
    assert_fault(course, "expect disc.state != held", (Mark){1, 1}, "disc.state is held");
    assert_fault(course, "expect player.position.x < 59", (Mark){1, 1}, "position.x is 59.9");
    assert_fault(course, "throw\nexpect events = jump", (Mark){2, 1}, "events are throw");
    assert_int_equal(perform(course, bytes_of("expect holed = true\nwait 1")).count, 120);
    play(course, "expect strokes=0\nexpect tick <= 0\nexpect player.speed = 0\n"
                 "expect player.position[0] > 59\nthrow\nexpect events != jump");
}

TEST(what_cannot_be_done_stops_the_run) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "markers: [{name: sky, lat: 0, lon: 9, lift: 20}]\n");
    assert_fault(course, "throw\nthrow\nexpect holed = true", (Mark){2, 1}, "no disc in hand");
    assert_fault(course, "goto sky", (Mark){1, 1}, "stuck");
    assert_fault(course, "wait until holed = true", (Mark){1, 1}, "still not happened");
}

TEST(each_give_up_is_a_new_press) {
    play(fixture_course(SMOOTH_HOLE), "throw\nwait rest\ngive up\nexpect strokes = 2\n"
                                      "expect disc.state = held\n"
                                      "throw\nwait rest\ngive up\nexpect strokes = 4");
}

TEST(a_script_as_people_save_it_plays_as_a_clean_one) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "markers: [{name: Île Öst, lat: 3, lon: 9}]\n");
    const char *clean = "aim Île Öst\nthrow disc=driver power=0.5\nwait rest\n";
    Bytes variants[] = {
        bytes_of("\xEF\xBB\xBF"
                 "aim Île Öst\r\nthrow disc=driver power=0.5\r\nwait rest"),
        bytes_of("\tAIM \"île öst\" # café\r\rThrow Disc = Driver\tPOWER=.5  \rWait Rest#"),
        text_convert(&arena, bytes_of(clean), "UTF-8", "UTF-16"),
    };
    uint32_t hash = final_hash(course, play(course, clean));
    for (int i = 0; i < COUNT_OF(variants); i++) {
        assert_int_equal(final_hash(course, perform(course, variants[i])), hash);
    }
}

TEST(any_replay_becomes_a_script_with_the_same_result) {
    const Course *course = fixture_course(BUSY_HOLE);
    for (uint64_t seed = 0; seed < 20; seed++) {
        Replay replay = random_run(&arena, course, seed, 2000);
        Bytes text = script_from_replay(&arena, &replay, course, "busy.yaml");
        Performance run = play(course, arena_copy(&arena, text.data, text.size));
        Replay again = replay_from_commands(&arena, course, run.commands, run.count);
        Error difference;
        if (!runs_match(&replay, course, &again, course, &difference)) {
            fail_msg("%s", difference.message);
        }
    }
}

TEST(a_converted_script_reads_as_a_person_would_write_it) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    const char *written = "level \"my hole.yaml\"\n\n"
                          "move 0.5 1\nturn 30\nwait 1.5\n"
                          "spin 45\npress jump\nwait 7 ticks\n"
                          "move 0 0\nspin 0\nrelease jump\nwait 1\n"
                          "\nexpect strokes = 0\nexpect holed = false\n";
    Performance run = play(course, written);
    Replay replay = replay_from_commands(&arena, course, run.commands, run.count);
    Bytes text = script_from_replay(&arena, &replay, course, "my hole.yaml");
    assert_string_equal(arena_copy(&arena, text.data, text.size), written);
}

TEST(goto_stops_with_the_disc_in_hand_wherever_it_was_thrown) {
    const Course *course = fixture_course(
        "planets: [{radius: 25, hills: {height: 1.5, size: 15}}]\n"
        "tee: {lat: 90, lon: 0}\nbasket: {lat: -60, lon: 0}\n"
        "water: [{shape: pond, lat: 40, lon: 0, radius: 9}, {shape: pond, lat: 30, lon: 150}]\n"
        "platforms: [{shape: box, lat: 55, lon: 90, size: [12, 3, 1]}]\n");
    for (int bearing = 0; bearing < 360; bearing += 15) {
        play(course,
             arena_format(&arena,
                          "turn %d\nthrow power=0.%d\n%s\ngoto disc\nexpect disc.state = held\n"
                          "wait 0.1\nexpect disc.state = held\n",
                          bearing, 4 + bearing % 6, bearing % 2 ? "wait rest" : ""));
    }
}

TEST(goto_a_planet_ends_on_its_ground_or_says_how_far_off_that_is) {
    const Course *course =
        fixture_course("planets:\n- {name: home, radius: 30}\n"
                       "- {name: low, radius: 12, above: {lat: 0, lon: -60}, gap: 4}\n"
                       "- {name: high, radius: 12, above: {lat: 0, lon: 60}, gap: 20}\n"
                       "tee: {lat: 0, lon: 0}\nbasket: {lat: 40, lon: 0}\n"
                       "markers: [{name: dock, planet: high, lat: 0, lon: 240}]\n"
                       "pads: [{name: rocket, lat: -20, lon: 50, target: dock}]\n");
    play(course, "goto home\nexpect tick = 0\ngoto low\nexpect player.planet = 1");
    play(course, "goto rocket\ngoto high\nexpect player.planet = 2\nexpect player.grounded = true");
    assert_fault(course, "goto high", (Mark){1, 1}, " m from that planet; goto a pad");
    assert_fault(course, "aim high\naim home", (Mark){2, 1}, "under the player's feet");
}

TEST(goto_reaches_the_far_side_a_ledge_a_pond_floor_and_a_moving_platform) {
    const Course *course = fixture_course(
        "planets: [{radius: 15}]\ntee: {lat: 90, lon: 0}\nbasket: {lat: 0, lon: 45}\n"
        "markers: [{name: south, lat: -90, lon: 0}]\n"
        "water: [{shape: pond, lat: 0, lon: 100, radius: 7, depth: 4}]\n"
        "stars: [{name: sunken, lat: 0, lon: 100}]\n"
        "platforms:\n"
        "  - {name: ledge, shape: box, lat: 20, lon: 200, size: [3, 3, 1.2]}\n"
        "  - {name: ferry, shape: box, lat: 20, lon: 290, size: [3, 3, 0.6],\n"
        "     move: {bearing: 180, distance: 10}}\n");
    play(course, "goto south\nexpect player.position.z < -14.9\nexpect player.speed < 0.2");
    play(course, "goto ledge\nwait 1\nexpect player.altitude > 1.1");
    play(course, "goto ferry\nwait 4\nexpect player.altitude > 0.5");
    play(course, "goto sunken\nexpect stars = 1\ngoto tee\nexpect player.in_water = false");
    play(course, "goto basket\nexpect disc.to_player > 15");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(goto_goes_round_the_basket_to_a_disc_behind_it),
        cmocka_unit_test(lines_become_the_commands_that_they_name),
        cmocka_unit_test(a_faulty_line_is_named_with_its_place_and_nothing_is_played),
        cmocka_unit_test(a_character_that_cannot_be_seen_is_named_as_the_cause),
        cmocka_unit_test(a_damaged_text_is_refused_and_never_played_in_part),
        cmocka_unit_test(a_failed_expect_gives_the_line_the_tick_and_the_value_and_the_run_goes_on),
        cmocka_unit_test(what_cannot_be_done_stops_the_run),
        cmocka_unit_test(each_give_up_is_a_new_press),
        cmocka_unit_test(a_script_as_people_save_it_plays_as_a_clean_one),
        cmocka_unit_test(any_replay_becomes_a_script_with_the_same_result),
        cmocka_unit_test(a_converted_script_reads_as_a_person_would_write_it),
        cmocka_unit_test(goto_stops_with_the_disc_in_hand_wherever_it_was_thrown),
        cmocka_unit_test(goto_a_planet_ends_on_its_ground_or_says_how_far_off_that_is),
        cmocka_unit_test(goto_reaches_the_far_side_a_ledge_a_pond_floor_and_a_moving_platform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
