#include "course/basket.h"
#include "sim/basket.h"
#include "sim/offer.h"
#include "support/fixture.h"
#include "support/test.h"
#include "support/throwing.h"

static const Course *basket_at(int metres) {
    return fixture_course("planets: [{radius: 60}]\ntee: {lat: 0, lon: 0, facing: 90}\n"
                          "basket: {from: tee, bearing: 90, distance: %d}",
                          metres);
}

/* A disc let go at a place and with a velocity in the basket's own axes. */
static Thrown shot(const Course *course, vec3s from, vec3s velocity) {
    const Pose *basket = &course->basket;
    Thrown thrown = {.body = {.state = DISC_FLYING, .solid = NONE, .water = NONE}};
    thrown.body.flight =
        (Flight){pose_point(basket, from), pose_direction(basket, velocity), basket->up, -60};
    while (thrown_step(&thrown, course)) continue;
    assert_int_equal(thrown.fate, FATE_IN_PLAY);
    return thrown;
}

TEST(a_five_metre_putt_drops_though_it_is_two_degrees_and_three_percent_off) {
    const Course *course = basket_at(5);
    World world = world_start(course);
    Offer offer = offer_throw(&world, course, NONE, HAND_BACKHAND);
    for (int i = 0; i < 27; i++) {
        int aside = i % 3 - 1, higher = i / 3 % 3 - 1, harder = i / 9 - 1;
        Throw throw = offer.throw;
        throw.pitch = (int16_t)(throw.pitch + 2 * higher * ANGLE_PER_DEGREE);
        throw.power = (int16_t)(throw.power * (100 + 3 * harder) / 100);
        int16_t turn = (int16_t)(offer.turn + turn_from_angle(2 * (float)aside * DEGREE));
        Thrown thrown = thrown_from(&world, course, turn, throw);
        assert_int_equal(thrown.body.state, DISC_HOLED);
        vec3s local = pose_local_point(&course->basket, thrown.body.flight.position);
        assert_between(local.z, BASKET_TRAY_FLOOR, BASKET_TRAY_RIM);
        assert_below(hypotf(local.x, local.y), BASKET_TRAY_RADIUS);
    }
}

TEST(a_putt_that_misses_stays_near) {
    for (int metres = 3; metres <= 14; metres++) {
        const Course *course = basket_at(metres);
        World world = world_start(course);
        Offer offer = offer_throw(&world, course, NONE, HAND_BACKHAND);
        int16_t wide = (int16_t)(offer.turn + turn_from_angle(0.9F / (float)metres));
        Thrown thrown = thrown_from(&world, course, wide, offer.throw);
        assert_int_equal(thrown.body.state, DISC_RESTING);
        assert_below(glms_vec3_distance(thrown.body.flight.position, course->basket.position), 4);
    }
}

TEST(a_rocket_bounces_out_of_the_chains_and_a_graze_needs_less) {
    const Course *course = basket_at(20);
    Thrown rocket = shot(course, VEC3(0, -1, 1.4F), VEC3(0, 20, 0));
    assert_int_equal(rocket.counts[EVENT_CHAINS], 1);
    assert_int_equal(rocket.body.state, DISC_RESTING);
    assert_int_equal(shot(course, VEC3(0, -1, 1.4F), VEC3(0, 11, 0)).body.state, DISC_HOLED);
    assert_int_equal(shot(course, VEC3(0.42F, -1, 1.4F), VEC3(0, 11, 0)).body.state, DISC_RESTING);
}

TEST(no_disc_enters_through_the_cage_or_the_floor) {
    const Course *course = basket_at(20);
    for (int i = 0; i < 400; i++) {
        int lane = i % 20, speed = 10 + i / 20;
        float across = (float)lane * 0.025F;
        Thrown side = shot(course, VEC3(across, -0.8F, 0.8F), VEC3(0, (float)speed, 0));
        Thrown under = shot(course, VEC3(across, -0.12F, 0.3F), VEC3(0, 0, (float)speed));
        assert_int_equal(side.body.state, DISC_RESTING);
        assert_int_equal(under.body.state, DISC_RESTING);
        assert_above(side.counts[EVENT_CAGE] * under.counts[EVENT_CAGE], 1);
    }
}

TEST(no_disc_stays_on_top_of_the_basket) {
    const Course *course = basket_at(20);
    for (int i = 0; i < 25; i++) {
        Thrown thrown = shot(course, VEC3((float)i * 0.02F, 0, 2.2F), VEC3_ZERO);
        assert_below(pose_local_point(&course->basket, thrown.body.flight.position).z,
                     BASKET_TRAY_RIM);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_five_metre_putt_drops_though_it_is_two_degrees_and_three_percent_off),
        cmocka_unit_test(a_putt_that_misses_stays_near),
        cmocka_unit_test(a_rocket_bounces_out_of_the_chains_and_a_graze_needs_less),
        cmocka_unit_test(no_disc_enters_through_the_cage_or_the_floor),
        cmocka_unit_test(no_disc_stays_on_top_of_the_basket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
