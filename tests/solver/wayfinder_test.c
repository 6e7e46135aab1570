/* Each course puts a star where only one kind of move gets to it. */
#include "solver/wayfinder.h"
#include "support/fixture.h"
#include "support/test.h"

#include <stdlib.h>

#define FIELD \
    "planets: [{radius: 57.3}]\ntee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 0, lon: -3}\n"
#define ISLAND_IN_LAVA                                                               \
    FIELD                                                                            \
    "terrain: [{shape: plateau, lat: 0, lon: 0, radius: 5, edge: 1, altitude: 2}]\n" \
    "water: [{shape: sea, altitude: 1, hazard: true}]\n"

enum { PATIENCE = 150000 };

static Arena arena;

static Playout go_for_star(const Course *course) {
    Crew crew;
    crew_start(&crew, (SolverSettings){.threads = 1});
    Chart chart = chart_make(&arena, course, 0, &crew);
    World world = world_start(course);
    Playout playout = playout_from(course, &world);
    playout.tape_arena = &arena;
    Errand errand = errand_to_star(course, 0);
    bool found = wayfinder_go(&playout, &(Quest){course, .crew = &crew, .patience = PATIENCE},
                              &chart, &errand);
    assert_int_equal(found, playout.world.score.stars);
    return playout;
}

/* Plays the tape from the tee, and counts one kind of event. */
static int count_events(const Playout *playout, EventKind kind) {
    World world = world_start(playout->course);
    int count = 0;
    for (int i = 0; i < playout->tape_count; i++) {
        Events events;
        world_step(&world, playout->course, playout->tape[i], &events);
        for (int j = 0; j < events.count; j++) count += events.items[j].kind == kind;
    }
    return count;
}

static void assert_gets_star(const Course *course, double most_seconds) {
    Playout playout = go_for_star(course);
    assert_int_equal(count_events(&playout, EVENT_STAR), 1);
    assert_int_equal(count_events(&playout, EVENT_RESCUE), 0);
    assert_below(playout.tape_count, most_seconds * TICKS_PER_SECOND);
}

TEST(open_ground_is_crossed_in_a_straight_line_after_one_smooth_turn) {
    for (int bearing = 5; bearing < 360; bearing += 50) {
        Playout playout = go_for_star(
            fixture_course(FIELD "stars: [{from: tee, bearing: %d, distance: 40}]", bearing));
        assert_between(playout.tape_count, 1, 1.03F * 40 / RUN_SPEED * TICKS_PER_SECOND);
        assert_int_equal(count_events(&playout, EVENT_JUMP), 0);
        int turned = 0;
        for (int i = 0; i < playout.tape_count; i++) {
            assert_below(abs(playout.tape[i].turn), 3.0 * TURN_FULL / 360);
            turned += abs(playout.tape[i].turn);
        }
        int needed = 180 - abs(180 - abs(bearing - 90));
        assert_below(turned * 360.0 / TURN_FULL, needed + 25);
    }
}

TEST(a_dead_end_is_walked_round) {
    assert_gets_star(fixture_course(FIELD "platforms:\n"
                                          "  - {lat: 0, lon: 20, size: [0.4, 20, 5]}\n"
                                          "  - {lat: 10, lon: 13, size: [14, 0.4, 5]}\n"
                                          "  - {lat: -10, lon: 13, size: [14, 0.4, 5]}\n"
                                          "stars: [{lat: 0, lon: 23}]"),
                     5);
}

TEST(narrow_posts_are_hopped_over_a_hazard) {
    assert_gets_star(fixture_course(ISLAND_IN_LAVA
                                    "platforms:\n"
                                    "  - &post {lat: 0, lon: 10, altitude: 0, size: [1, 1, 2]}\n"
                                    "  - {<<: *post, lat: 3, lon: 14}\n"
                                    "  - {<<: *post, lat: 8, lon: 14}\n"
                                    "  - {<<: *post, lat: 10, lon: 19, name: last}\n"
                                    "stars: [{on: last}]"),
                     6);
}

TEST(one_ferry_is_left_for_another_when_they_meet) {
    assert_gets_star(
        fixture_course(ISLAND_IN_LAVA
                       "platforms:\n"
                       "  - {lat: 0, lon: 8, altitude: 1.5, size: [3, 3, 0.5], move: {bearing: 90, "
                       "distance: 18, seconds: 3, phase: 0.4}}\n"
                       "  - {lat: 0, lon: 31, altitude: 1.5, size: [3, 3, 0.5], move: {bearing: "
                       "90, distance: 18, seconds: 4}}\n"
                       "  - {lat: 0, lon: 55, altitude: 0, size: [4, 4, 2], name: quay}\n"
                       "stars: [{on: quay}]"),
        60);
}

TEST(a_ferry_that_has_just_left_a_long_shore_is_waited_for) {
    assert_gets_star(
        fixture_course(
            FIELD "water: [{shape: pond, lat: 0, lon: 50, radius: 40, depth: 2, hazard: true}]\n"
                  "platforms:\n"
                  "  - {lat: 0, lon: 16, altitude: -0.3, size: [9, 9, 0.7],\n"
                  "     move: {bearing: 90, distance: 26, seconds: 6, pause: 5, phase: 0.25}}\n"
                  "  - {lat: 0, lon: 50, altitude: -2, size: [4, 4, 2.5], name: quay}\n"
                  "stars: [{on: quay}]"),
        32);
}

TEST(a_water_column_is_swum_up) {
    assert_gets_star(
        fixture_course(FIELD "platforms: [{name: tower, lat: 0, lon: 20, size: [5, 5, 12]}]\n"
                             "water: [{shape: box, lat: 0, lon: 23.8, size: [3, 3, 12]}]\n"
                             "stars: [{on: tower}]"),
        9);
}

TEST(a_flooded_room_is_dived_into) {
    assert_gets_star(fixture_course(FIELD "water: [{shape: sea, altitude: 5}]\n"
                                          "platforms:\n"
                                          "  - {lat: 0, lon: 16, altitude: 2, size: [1, 9, 8]}\n"
                                          "  - {lat: 0, lon: 24, size: [1, 9, 10]}\n"
                                          "  - {lat: 4, lon: 20, size: [10, 1, 10]}\n"
                                          "  - {lat: -4, lon: 20, size: [10, 1, 10]}\n"
                                          "stars: [{lat: 0, lon: 20, altitude: 4.5}]"),
                     9);
}

TEST(a_bounce_pad_is_the_way_up_a_tower) {
    assert_gets_star(fixture_course(FIELD
                                    "platforms: [{name: tower, lat: 0, lon: 20, size: [3, 3, 9]}]\n"
                                    "pads: [{kind: bounce, lat: 6, lon: 24, height: 11}]\n"
                                    "stars: [{on: tower}]"),
                     7);
}

TEST(a_bounce_comes_down_on_a_flat_roof_whose_edge_is_higher_than_its_middle) {
    assert_gets_star(
        fixture_course(
            "planets: [{radius: 18}]\ntee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 180}\n"
            "platforms: [{name: roof, lat: 0, lon: 60, altitude: 4.5, size: [11, 12, 0.6]}]\n"
            "pads: [{kind: bounce, lat: 26, lon: 43, height: 7}]\n"
            "stars: [{on: roof}]"),
        5);
}

TEST(an_updraught_is_the_way_up_a_tower) {
    assert_gets_star(
        fixture_course(FIELD "platforms: [{name: tower, lat: 0, lon: 20, size: [4, 4, 12]}]\n"
                             "wind_zones: [{lat: 7, lon: 20, size: [5, 5, 14], wind: {rise: 9}}]\n"
                             "stars: [{on: tower}]"),
        7);
}

TEST(a_launch_pad_is_the_way_to_a_cube_overhead) {
    assert_gets_star(fixture_course("planets: [{radius: 30}, {name: die, radius: 12, roundness: 0, "
                                    "above: {lat: 0, lon: 0}, gap: 40}]\n"
                                    "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 10}\n"
                                    "markers: [{name: dock, planet: die, lat: 0, lon: 180}]\n"
                                    "pads: [{lat: -30, lon: -20, target: dock}]\n"
                                    "stars: [{planet: die, lat: 0, lon: 0}]"),
                     14);
}

TEST(a_lob_is_caught_on_the_way_to_its_lie_but_not_in_a_forgiving_run) {
    const Course *course = fixture_course(FIELD);
    Crew crew;
    crew_start(&crew, (SolverSettings){.threads = 1});
    Chart chart = chart_make(&arena, course, 0, &crew);
    World thrown = world_start(course);
    Events events;
    world_step(&thrown, course,
               (Command){.buttons = BUTTON_THROW, .throw = {.power = POWER_FULL, .pitch = 750}},
               &events);
    Playout forecast = playout_from(course, &thrown);
    while (disc_in_motion(forecast.world.disc.state)) playout_step_disc(&forecast);
    Errand lie = errand_to_disc(&forecast.world);
    for (int forgiving = 0; forgiving < 2; forgiving++) {
        Quest quest = {course, .crew = &crew, .forgiving = forgiving, .patience = PATIENCE};
        Playout playout = playout_from(course, &thrown);
        assert_true(wayfinder_go(&playout, &quest, &chart, &lie));
        assert_int_equal(playout.world.score.caught, !forgiving);
    }
}

TEST(a_star_out_of_reach_leaves_the_player_where_they_were) {
    Playout playout = go_for_star(fixture_course(FIELD "stars: [{lat: 0, lon: 10, lift: 12}]"));
    assert_int_equal(playout.tape_count, 0);
    assert_int_equal(playout.world.moment.tick, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_crossed_in_a_straight_line_after_one_smooth_turn),
        cmocka_unit_test(a_dead_end_is_walked_round),
        cmocka_unit_test(narrow_posts_are_hopped_over_a_hazard),
        cmocka_unit_test(one_ferry_is_left_for_another_when_they_meet),
        cmocka_unit_test(a_ferry_that_has_just_left_a_long_shore_is_waited_for),
        cmocka_unit_test(a_water_column_is_swum_up),
        cmocka_unit_test(a_flooded_room_is_dived_into),
        cmocka_unit_test(a_bounce_pad_is_the_way_up_a_tower),
        cmocka_unit_test(a_bounce_comes_down_on_a_flat_roof_whose_edge_is_higher_than_its_middle),
        cmocka_unit_test(an_updraught_is_the_way_up_a_tower),
        cmocka_unit_test(a_launch_pad_is_the_way_to_a_cube_overhead),
        cmocka_unit_test(a_lob_is_caught_on_the_way_to_its_lie_but_not_in_a_forgiving_run),
        cmocka_unit_test(a_star_out_of_reach_leaves_the_player_where_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
