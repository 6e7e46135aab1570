#include "course/query.h"
#include "sim/offer.h"
#include "support/fixture.h"
#include "support/test.h"
#include "support/throwing.h"

#define TEE "tee: {lat: 0, lon: 0, facing: 200}\n"

static Thrown take_offer(const World *world, const Course *course, int disc, Hand hand) {
    Offer offer = offer_throw(world, course, disc, hand);
    assert_between(offer.throw.power, offer.least_power + 1, offer.most_power);
    assert_int_equal(offer.throw.hand, hand);
    assert_true(disc == NONE || offer.throw.disc == disc);
    return thrown_from(world, course, offer.turn, offer.throw);
}

static Thrown take_tee_offer(const Course *course) {
    World world = world_start(course);
    return take_offer(&world, course, NONE, HAND_BACKHAND);
}

static float left_to_go(const Course *course, const Thrown *thrown) {
    if (thrown->body.state == DISC_HOLED) return 0;
    return glms_vec3_distance(thrown->body.flight.position, course->basket.position);
}

/* Takes every offer from the tee to the basket. */
static int strokes_by_offers(const Course *course) {
    World world = world_start(course);
    for (int strokes = 1;; strokes++) {
        Thrown thrown = take_offer(&world, course, NONE, HAND_BACKHAND);
        assert_int_equal(thrown.fate, FATE_IN_PLAY);
        assert_int_equal(thrown.body.water, NONE);
        if (thrown.body.state == DISC_HOLED || strokes == 10) return strokes;
        vec3s lie = thrown.body.flight.position;
        world = world_start_at(course, pose_make(lie, course_up(course, lie), GLMS_ZUP));
    }
}

TEST(a_fitting_disc_stops_near_a_basket_in_reach_with_either_hand) {
    for (int metres = 17; metres <= 93; metres += 4) {
        const Course *course = fixture_course("planets: [{radius: 60}]\n" TEE
                                              "basket: {from: tee, bearing: 70, distance: %d}",
                                              metres);
        World world = world_start(course);
        Thrown thrown =
            take_offer(&world, course, NONE, metres % 8 == 1 ? HAND_FOREHAND : HAND_BACKHAND);
        assert_below(left_to_go(course, &thrown), 3);
        if (metres < 28) assert_int_equal(thrown.body.kind, PUTTER);
        if (metres > 35 && metres < 55) assert_int_equal(thrown.body.kind, MIDRANGE);
        if (metres > 70) assert_between(thrown.body.kind, DRIVER, TURNOVER);
    }
}

TEST(a_chosen_disc_goes_as_far_as_it_can_towards_a_far_basket) {
    const Course *course =
        fixture_course("planets: [{radius: 60}]\n" TEE "basket: {lat: 0, lon: 150}");
    World world = world_start(course);
    for (int disc = 0; disc < DISC_COUNT; disc++) {
        Thrown thrown = take_offer(&world, course, disc, HAND_BACKHAND);
        Thrown plain =
            thrown_from_tee(fixture_course(OPEN_FIELD), throwing_plainly(course, disc, 1));
        vec3s rest = equator_place(course, thrown.body.flight.position);
        assert_above(rest.x, equator_place(course, plain.body.flight.position).x - 1);
        assert_below(fabsf(rest.y), 3);
    }
}

TEST(putts_drop_from_any_distance_up_or_down_hill) {
    for (int metres = 1; metres <= 14; metres++) {
        for (int climb = -4; climb <= 4; climb += 2) {
            if (abs(climb) > metres / 2 || abs(climb) + metres > 16) continue;
            const Course *course =
                fixture_course("planets: [{radius: %d}]\nplatforms: [{name: low, shape: cylinder, "
                               "lat: 0, lon: 0, radius: "
                               "0.5, height: 5},\n"
                               "  {name: high, shape: cylinder, from: low, bearing: 70, distance: "
                               "%d, radius: 0.5, height: %d}]\n"
                               "tee: {on: low}\nbasket: {on: high}",
                               metres < 11 ? 20 : 120, metres, 5 + climb);
            assert_int_equal(take_tee_offer(course).body.state, DISC_HOLED);
        }
    }
}

TEST(a_putt_goes_over_a_wall) {
    const Course *course =
        fixture_course("planets: [{radius: 60}]\n" TEE "basket: {lat: 0, lon: 8}\n"
                       "platforms: [{shape: box, lat: 0, lon: 4, size: [0.5, 6, 2.6]}]");
    assert_int_equal(take_tee_offer(course).body.state, DISC_HOLED);
}

TEST(a_pond_too_wide_to_carry_is_not_thrown_into) {
    for (int lon = 50; lon <= 110; lon += 10) {
        const Course *course = fixture_course(
            "planets: [{radius: 60}]\n" TEE "basket: {lat: 0, lon: 150}\n"
            "water: [{shape: pond, lat: 0, lon: %d, radius: 30, depth: 2, hazard: %s}]",
            lon, lon % 20 ? "true" : "false");
        assert_between(strokes_by_offers(course), 2, 4);
    }
}

TEST(a_drive_to_an_island_platform_does_not_skid_off_it) {
    for (int lon = 25; lon <= 65; lon += 5) {
        const Course *course = fixture_course(
            "planets: [{radius: 60}]\nwater: [{shape: sea, altitude: 1}]\n"
            "platforms: [{name: start, lat: 0, lon: 0, size: [4, 4, 2]}, {name: isle, shape: "
            "cylinder, lat: 0, lon: %d, radius: 7, height: 2, surface: rock}]\n"
            "tee: {on: start}\nbasket: {lat: 0, lon: 85, altitude: 2}",
            lon);
        assert_int_equal(take_tee_offer(course).body.water, NONE);
    }
}

TEST(no_offer_skips_off_a_canal_into_lava) {
    for (int length = 30; length <= 90; length += 10) {
        const Course *course = fixture_course(
            "planets: [{radius: 75}]\nbasket: {lat: 0, lon: 120, altitude: 5}\n"
            "platforms: [{name: quay, lat: 0, lon: 0, size: [6, 6, 6]}]\ntee: {on: quay}\n"
            "water: [{shape: sea, altitude: 1, hazard: true},\n"
            "  {shape: box, from: quay, bearing: 90, distance: %d, facing: 90, altitude: 3, size: "
            "[9, %d, 2]}]",
            3 + length / 2, length);
        assert_int_equal(take_tee_offer(course).fate, FATE_IN_PLAY);
    }
}

TEST(the_wind_and_the_way_round_are_left_to_the_player) {
    static const char HOLE[] = "planets: [{radius: 60}]\n" TEE "basket: {lat: 0, lon: 70}\n%s";
    const char *const extras[] = {"", "wind: {bearing: 0, speed: 6}",
                                  "platforms: [{lat: 0, lon: 45, size: [1, 14, 12]}]"};
    Offer offers[COUNT_OF(extras)];
    for (int i = 0; i < COUNT_OF(extras); i++) {
        const Course *course = fixture_course(HOLE, extras[i]);
        World world = world_start(course);
        offers[i] = offer_throw(&world, course, NONE, HAND_BACKHAND);
    }
    assert_int_equal(offers[1].turn, offers[0].turn);
    assert_int_equal(offers[1].throw.power, offers[0].throw.power);
    assert_near(turn_to_angle(offers[2].turn - offers[0].turn), 0, 8 * DEGREE);
    assert_near(offers[2].throw.pitch, offers[0].throw.pitch, 5 * ANGLE_PER_DEGREE);
}

TEST(the_offers_finish_holes_among_hills_and_trees_and_on_cubes) {
    int total = 0;
    for (int seed = 1; seed <= 12; seed++) {
        const Course *course = fixture_course(
            "planets: [{radius: 50, roundness: %d, hills: {height: 4, size: 30, seed: %d}}]\n" TEE
            "basket: {lat: 20, lon: 120}\nwind: {bearing: %d, speed: 3}\nscatter: [{what: tree, "
            "count: 100, seed: %d}]",
            seed % 3 != 0, seed, seed * 30, seed);
        int strokes = strokes_by_offers(course); /* it does not go round trees */
        assert_between(strokes, 2, 6);
        total += strokes;
    }
    assert_below(total / 12.0, 3.5);
}

TEST(the_offers_work_from_moon_to_moon) {
    for (int gap = 10; gap <= 30; gap += 5) {
        const Course *course = fixture_course(
            "planets:\n  - {radius: 40}\n"
            "  - {name: near, radius: 20, gravity: 5, above: {lat: 10, lon: 120}, gap: %d}\n"
            "  - {name: far, radius: 15, gravity: 4, above: {planet: near, lat: 50, lon: 100}, "
            "gap: %d}\n" TEE "basket: {planet: far, lat: 70, lon: 0}",
            gap, gap);
        assert_between(strokes_by_offers(course), 2, 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fitting_disc_stops_near_a_basket_in_reach_with_either_hand),
        cmocka_unit_test(a_chosen_disc_goes_as_far_as_it_can_towards_a_far_basket),
        cmocka_unit_test(putts_drop_from_any_distance_up_or_down_hill),
        cmocka_unit_test(a_putt_goes_over_a_wall),
        cmocka_unit_test(a_pond_too_wide_to_carry_is_not_thrown_into),
        cmocka_unit_test(a_drive_to_an_island_platform_does_not_skid_off_it),
        cmocka_unit_test(no_offer_skips_off_a_canal_into_lava),
        cmocka_unit_test(the_wind_and_the_way_round_are_left_to_the_player),
        cmocka_unit_test(the_offers_finish_holes_among_hills_and_trees_and_on_cubes),
        cmocka_unit_test(the_offers_work_from_moon_to_moon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
