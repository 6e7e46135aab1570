#include "replay/replay.h"
#include "solver/solver.h"
#include "solver/star_hunt.h"
#include "support/fixture.h"
#include "support/test.h"

/* A degree is a metre here. One disc keeps the searches short. */
#define START "planets: [{radius: 57.3}]\ntee: {lat: 0, lon: 0, facing: 90}\nbag: [midrange]\n"

/* The basket is in a roofed room, which a gate called door closes on the side towards the tee. */
#define ROOM                                                            \
    START "basket: {lat: 0, lon: 40}\n"                                 \
          "gates: [{name: door, lat: 0, lon: 36, size: [0.6, 8, 4]}]\n" \
          "platforms:\n"                                                \
          "  - {lat: 0, lon: 44, size: [0.6, 8, 4]}\n"                  \
          "  - {lat: 4, lon: 40, size: [9, 0.6, 4]}\n"                  \
          "  - {lat: -4, lon: 40, size: [9, 0.6, 4]}\n"                 \
          "  - {lat: 0, lon: 40, altitude: 3.5, size: [10, 10, 0.6]}\n"

static Arena arena;

/* Whatever the solver says of its commands is checked by playing them. */
static Solution solve(const Course *course, SolverSettings settings) {
    Solution solution = solver_solve(&arena, course, settings);
    Outcome played =
        replay_from_commands(&arena, course, solution.commands, solution.command_count).outcome;
    assert_int_equal(played.hash, outcome_of(&solution.end).hash);
    assert_int_equal(played.holed, solution.verdict == SOLVER_SOLVED);
    return solution;
}

static World finish(const Course *course, int most_strokes) {
    Solution solution = solve(course, (SolverSettings){.skip_par = true});
    assert_int_equal(solution.verdict, SOLVER_SOLVED);
    assert_between(solution.end.score.strokes, 1, most_strokes);
    return solution.end;
}

static Solution rate(const char *rest) {
    return solve(fixture_course(START "%s", rest), (SolverSettings){0});
}

TEST(the_run_and_the_par_do_not_depend_on_the_number_of_threads) {
    const Course *course = fixture_course(ROOM "switches: [{lat: 9, lon: 30, target: door}]");
    Solution one = solve(course, (SolverSettings){.threads = 1});
    Solution five = solve(course, (SolverSettings){.threads = 5});
    assert_int_equal(one.verdict, SOLVER_SOLVED);
    assert_int_equal(outcome_of(&one.end).hash, outcome_of(&five.end).hash);
    assert_true(one.expected_strokes == five.expected_strokes);
    assert_int_equal(one.progress.throws, five.progress.throws);
}

TEST(a_gate_is_thrown_through_before_its_time_is_up) {
    World end = finish(
        fixture_course(ROOM "switches: [{lat: 12, lon: 24, trigger: step, target: door, hold: 3}]"),
        2);
    assert_true(end.moment.pressed[0] > 0);
}

TEST(a_target_is_hit_though_it_is_the_wrong_way) {
    World end = finish(
        fixture_course(ROOM "switches: [{lat: 5, lon: -20, trigger: disc, target: door}]"), 3);
    assert_true(end.moment.pressed[0] > 0);
}

TEST(a_switch_that_floods_the_basket_is_left_alone) {
    World end =
        finish(fixture_course(ROOM "water: [{name: lava, shape: box, lat: 0, lon: 40, altitude: "
                                   "-3, size: [9, 9, 2], hazard: true, rise: 4}]\n"
                                   "switches: [{lat: 20, lon: 20, trigger: step, target: door}, "
                                   "{lat: -3, lon: 10, trigger: step, target: lava}]"),
               2);
    assert_int_equal(end.moment.pressed[1], 0);
}

TEST(a_basket_too_high_to_throw_to_is_reached_with_the_disc_on_a_lift) {
    finish(
        fixture_course(
            START
            "basket: {on: tower}\n"
            "platforms:\n"
            "  - {name: tower, lat: 0, lon: 30, size: [12, 12, 40]}\n"
            "  - {lat: 0, lon: 22, size: [5, 5, 0.4], move: {rise: 40, seconds: 5, pause: 3}}\n"),
        4);
}

TEST(the_smallest_and_the_largest_planet_are_played) {
    const char *hole = "tee: {lat: 0, lon: 0}\nbag: [driver]";
    finish(fixture_course("planets: [{radius: 10}]\nbasket: {lat: 0, lon: 180}\n%s", hole), 2);
    finish(fixture_course("planets: [{radius: 500, resolution: 64}]\nbasket: {lat: 9, lon: 25}\n%s",
                          hole),
           4);
}

TEST(stars_are_collected_also_from_behind_a_gate_that_the_basket_is_not) {
    const Course *course =
        fixture_course(START "basket: {lat: 0, lon: 30}\n"
                             "gates: [{name: cage, lat: 15, lon: 20, size: [4, 4, 6]}]\n"
                             "switches: [{lat: -10, lon: 15, trigger: disc, target: cage}]\n"
                             "stars: [{lat: 15, lon: 20}, {lat: -8, lon: -10, lift: 2}]");
    Solution solution = solve(course, (SolverSettings){.stars = true, .skip_par = true});
    assert_int_equal(solution.verdict, SOLVER_SOLVED);
    assert_int_equal(solution.end.score.stars, 3);
}

TEST(par_comes_from_imprecise_throws_and_not_from_an_ace) {
    Solution drive = rate("basket: {lat: 0, lon: 50}");
    assert_int_equal(drive.end.score.strokes, 1);
    assert_between(drive.expected_strokes, 1.8, 2.8);
    assert_between(rate("basket: {lat: 0, lon: 3}").expected_strokes, 1, 1.1);
    assert_between(rate("basket: {lat: 0, lon: 150}").expected_strokes, 3.2, 4.8);
}

TEST(a_hazard_round_the_basket_raises_the_expected_strokes) {
    const char *green = "basket: {lat: 0, lon: 50}\nterrain:\n"
                        "  - {shape: plateau, lat: 0, lon: 0, radius: 3, edge: 1, altitude: 1}\n"
                        "  - {shape: plateau, lat: 0, lon: 50, radius: 3, edge: 1, altitude: 1}\n";
    const char *lava = arena_format(&arena,
                                    "%swater: [{shape: sea, altitude: 0.5, hazard: true}]\n"
                                    "markers: [{name: green, lat: 2, lon: 50}]\npads: [{lat: 2.2, "
                                    "lon: 0, radius: 0.6, target: green}]",
                                    green);
    assert_above(rate(lava).expected_strokes, rate(green).expected_strokes + 0.5F);
}

TEST(a_forgiving_run_lays_up_where_a_perfect_one_holes_out) {
    const Course *course = fixture_course(START "basket: {lat: 0, lon: 50}");
    Solution solution = solve(course, (SolverSettings){.forgiving = true, .skip_par = true});
    assert_int_equal(solution.verdict, SOLVER_SOLVED);
    assert_int_equal(solution.end.score.strokes, 2);
}

static bool until_second_attempt(void *context, const SolverProgress *progress) {
    (void)context;
    return progress->attempt < 2;
}

TEST(a_cancelled_search_keeps_the_run_that_got_furthest) {
    const Course *course = fixture_course(ROOM "  - {lat: 0, lon: 36, size: [0.8, 8, 4]}");
    Solution solution = solve(course, (SolverSettings){.on_progress = until_second_attempt});
    assert_int_equal(solution.verdict, SOLVER_CANCELLED);
    assert_int_equal(solution.par, 0);
    assert_between(glms_vec3_distance(solution.end.disc.flight.position, course->basket.position),
                   4, 8);
    assert_contains(solution_describe(&arena, course, &solution), "m from the basket");
}

static bool cancel(void *context, const SolverProgress *progress) {
    (void)context;
    (void)progress;
    return false;
}

TEST(a_cancel_is_heeded_while_the_calling_thread_itself_draws_a_chart) {
    const Course *course = fixture_course(ROOM);
    Crew crew;
    crew_start(&crew, (SolverSettings){0});
    assert_above(chart_make(&arena, course, 0, &crew).spot_count, 1000);
    crew_start(&crew, (SolverSettings){.on_progress = cancel});
    assert_int_equal(chart_make(&arena, course, 0, &crew).spot_count, 1);
    assert_int_equal(solve(course, crew.settings).verdict, SOLVER_CANCELLED);
}

/* The first is far out of reach, the second by less than a chart can tell, and the third is in a
 * block of stone on a course with a switch. */
TEST(a_star_that_cannot_be_reached_is_given_up_by_name_after_one_attempt) {
    const char *const rests[] = {
        "lift: 12}",
        "lift: 4.2}",
        "}\nplatforms: [{lat: 9, lon: 9, size: [5, 5, 4]}]\n"
        "gates: [{name: door, lat: -20, lon: 0, size: [1, 1, 1]}]\n"
        "switches: [{lat: -9, lon: 0, target: door}]",
    };
    for (int i = 0; i < COUNT_OF(rests); i++) {
        const Course *course = fixture_course(START "basket: {lat: 0, lon: 20}\nstars:\n"
                                                    "  - {lat: 3, lon: 5}\n"
                                                    "  - {lat: 9, lon: 9, %s",
                                              rests[i]);
        Solution solution = solve(course, (SolverSettings){.stars = true});
        assert_int_equal(solution.verdict, SOLVER_STAR_OUT_OF_REACH);
        assert_int_equal(solution.progress.attempt, 1);
        assert_contains(solution_describe(&arena, course, &solution), "the star on line 7;");
    }
}

/* The first star needs one switch, for a moment, and the other switch floods it. */
TEST(a_star_that_an_attempt_only_happened_to_miss_is_not_given_up) {
    const Course *course = fixture_course(
        START
        "basket: {lat: 0, lon: 30}\n"
        "gates: [{name: cage, lat: 15, lon: 20, size: [4, 4, 6]}]\n"
        "water: [{name: lava, shape: box, lat: 15, lon: 20, altitude: -3, size: [30, 30, 2],\n"
        "         hazard: true, rise: 9}]\n"
        "switches: [{lat: -10, lon: 15, trigger: disc, target: cage, hold: 1},\n"
        "           {lat: -20, lon: 15, trigger: disc, target: lava}]\n"
        "stars: [{lat: 15, lon: 20}, {lat: -8, lon: -10, lift: 2}, {lat: 0, lon: 170}]");
    Crew crew;
    crew_start(&crew, (SolverSettings){0});
    Quest quest = {course, atlas_create(course, true, &crew), &crew, .patience = 150000};
    assert_int_equal(star_out_of_reach(&quest, &(Legs){0}), NONE);
    atlas_destroy(quest.atlas);
}

TEST(a_basket_out_of_range_is_given_up_with_that_cause) {
    const Course *course = fixture_course(
        "planets: [{radius: 20}, {name: far, radius: 20, center: [800, 0, 0]}]\n"
        "tee: {lat: 0, lon: 0}\nbasket: {planet: far, lat: 0, lon: 0}\nbag: [putter]");
    Solution solution = solve(course, (SolverSettings){0});
    assert_int_equal(solution.verdict, SOLVER_WALLED_OFF);
    assert_contains(solution_describe(&arena, course, &solution), "out of range");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_run_and_the_par_do_not_depend_on_the_number_of_threads),
        cmocka_unit_test(a_gate_is_thrown_through_before_its_time_is_up),
        cmocka_unit_test(a_target_is_hit_though_it_is_the_wrong_way),
        cmocka_unit_test(a_switch_that_floods_the_basket_is_left_alone),
        cmocka_unit_test(a_basket_too_high_to_throw_to_is_reached_with_the_disc_on_a_lift),
        cmocka_unit_test(the_smallest_and_the_largest_planet_are_played),
        cmocka_unit_test(stars_are_collected_also_from_behind_a_gate_that_the_basket_is_not),
        cmocka_unit_test(par_comes_from_imprecise_throws_and_not_from_an_ace),
        cmocka_unit_test(a_hazard_round_the_basket_raises_the_expected_strokes),
        cmocka_unit_test(a_forgiving_run_lays_up_where_a_perfect_one_holes_out),
        cmocka_unit_test(a_cancel_is_heeded_while_the_calling_thread_itself_draws_a_chart),
        cmocka_unit_test(a_star_that_cannot_be_reached_is_given_up_by_name_after_one_attempt),
        cmocka_unit_test(a_star_that_an_attempt_only_happened_to_miss_is_not_given_up),
        cmocka_unit_test(a_basket_out_of_range_is_given_up_with_that_cause),
        cmocka_unit_test(a_cancelled_search_keeps_the_run_that_got_furthest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
