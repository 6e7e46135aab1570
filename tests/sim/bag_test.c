/* The game's own discs: each flies sensibly by default, and is the best at something. */
#include "support/fixture.h"
#include "support/test.h"
#include "support/throwing.h"

static vec3s landing_of(const Course *course, Throw throw) {
    return equator_place(course, thrown_from_tee(course, throw).first_contact);
}

TEST(a_golf_discs_default_throw_goes_further_with_power_and_stays_straight) {
    const int radii[] = {40, 60, 120, 250};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        const Course *course = fixture_course("planets: [{radius: %d}]\n" OPEN_TEE, radii[i]);
        for (int disc = PUTTER; disc <= TURNOVER; disc++) {
            float last = 0;
            for (int percent = 5; percent <= 100; percent += 5) {
                vec3s landing =
                    landing_of(course, throwing_plainly(course, disc, (float)percent / 100));
                assert_above(landing.x, last + 0.1F);
                assert_below(fabsf(landing.y), landing.x / 10);
                last = landing.x;
            }
        }
    }
}

/* The disc with the highest score, which must be clear of the others by a twentieth. */
static int best_disc(float (*score)(int disc)) {
    int best = 0;
    float scores[DISC_COUNT];
    for (int disc = 0; disc < DISC_COUNT; disc++) {
        scores[disc] = score(disc);
        if (scores[disc] > scores[best]) best = disc;
    }
    for (int disc = 0; disc < DISC_COUNT; disc++) {
        if (disc != best) assert_below(scores[disc], scores[best] - fabsf(scores[best]) / 20);
    }
    return best;
}

/* Minus the most that a default throw strays, as a share of its length, at any power that carries
 * between two distances. A disc that cannot reach the further one scores badly. */
static float straightness(int disc, float nearest, float furthest) {
    const Course *course = fixture_course(OPEN_FIELD);
    float worst = 0;
    vec3s landing = VEC3_ZERO;
    for (int percent = 30; percent <= 100 && landing.x < furthest; percent++) {
        landing = landing_of(course, throwing_plainly(course, disc, (float)percent / 100));
        if (landing.x > nearest) worst = fmaxf(worst, fabsf(landing.y) / landing.x);
    }
    return landing.x < furthest ? -1 : -worst;
}

static float straightness_nearby(int disc) {
    return straightness(disc, 5, 25);
}

static float straightness_at_middle_range(int disc) {
    return straightness(disc, 30, 60);
}

static float leftward_hook(int disc, float hyzer, int headwind) {
    const Course *course = fixture_course(OPEN_FIELD "wind: {bearing: 270, speed: %d}", headwind);
    return landing_of(course, throwing(disc, 1, 8, hyzer)).y;
}

static float longest_carry(int disc) {
    const Course *course = fixture_course(OPEN_FIELD);
    float longest = 0;
    for (int i = 0; i < 25; i++) {
        int pitch = 6 + 2 * (i % 5), hyzer = i - i % 5 - 5;
        longest =
            fmaxf(longest, landing_of(course, throwing(disc, 1, (float)pitch, (float)hyzer)).x);
    }
    return longest;
}

static float shortness_of_skid(int disc) {
    const Course *course = fixture_course("planets: [{radius: 60, surface: rock}]\n" OPEN_TEE);
    Thrown thrown = thrown_from_tee(course, throwing_plainly(course, disc, 1));
    return -glms_vec3_distance(thrown.first_contact, thrown.body.flight.position);
}

TEST(the_putter_is_the_truest_nearby) {
    assert_int_equal(best_disc(straightness_nearby), PUTTER);
}

TEST(the_midrange_is_the_straightest_from_30_to_60_metres) {
    assert_int_equal(best_disc(straightness_at_middle_range), MIDRANGE);
}

TEST(only_the_driver_hooks_left_from_a_flat_release_or_into_a_breeze) {
    for (int disc = 0; disc < DISC_COUNT; disc++) {
        float least = disc == DRIVER ? 5 : -100, most = disc == DRIVER ? 100 : 0;
        assert_between(leftward_hook(disc, 0, 0), least, most);
        assert_between(leftward_hook(disc, 5, 2), least, most);
    }
}

TEST(the_turnover_carries_furthest_and_bends_the_other_way) {
    assert_int_equal(best_disc(longest_carry), TURNOVER);
    assert_below(leftward_hook(TURNOVER, 0, 0), -15);
}

TEST(the_frisbee_stops_where_it_lands) {
    assert_int_equal(best_disc(shortness_of_skid), FRISBEE);
    assert_above(shortness_of_skid(FRISBEE), -0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_golf_discs_default_throw_goes_further_with_power_and_stays_straight),
        cmocka_unit_test(the_putter_is_the_truest_nearby),
        cmocka_unit_test(the_midrange_is_the_straightest_from_30_to_60_metres),
        cmocka_unit_test(only_the_driver_hooks_left_from_a_flat_release_or_into_a_breeze),
        cmocka_unit_test(the_turnover_carries_furthest_and_bends_the_other_way),
        cmocka_unit_test(the_frisbee_stops_where_it_lands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
