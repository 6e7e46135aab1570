#include "base/random.h"
#include "course/query.h"
#include "scene/atmosphere.h"
#include "support/fixture.h"
#include "support/test.h"

static const Moment START;

#define TWO_PLANETS                                                 \
    "planets: [{radius: 40, hills: {height: 4, size: 25}},\n"       \
    "          {radius: 15, roundness: 0.2, center: [90, 0, 0]}]\n" \
    "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"

static vec3s over_ground(const Planet *planet, Random *random, float highest) {
    vec3s direction = random_direction(random);
    vec3s ground = planet_ground(planet, planet_point(planet, direction, 0)).point;
    return vec3_step(ground, planet_up(planet, ground), random_between(random, 0.5F, highest));
}

static View view_from(const Course *course, vec3s eye, vec3s target) {
    Viewpoint viewpoint = viewpoint_looking_at(eye, target, course_up(course, eye), 55 * DEGREE);
    return view_make(course, &START, &viewpoint, 1280, 720, eye);
}

TEST(the_sun_is_high_wherever_the_player_stands) {
    const Course *course = fixture_course(TWO_PLANETS);
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        vec3s player = over_ground(&course->planets[i % 2], &random, 1);
        View view = view_from(course, player, course->basket.position);
        assert_above(glms_vec3_dot(view.suns[i % 2], course_up(course, player)), sinf(45 * DEGREE));
    }
}

TEST(the_light_leaves_a_player_who_is_out_of_the_picture) {
    const Course *course = fixture_course(TWO_PLANETS);
    vec3s eye = VEC3(90, 0, 19), player = VEC3(90, 15, 8);
    Viewpoint viewpoint = viewpoint_looking_at(eye, VEC3(90, -5, 15), VEC3(0, 0, 1), 55 * DEGREE);
    assert_above(view_make(course, &START, &viewpoint, 1280, 720, player).suns[1].z,
                 sinf(45 * DEGREE));
}

TEST(nothing_in_plain_sight_is_culled_and_the_far_side_is) {
    const Course *course = fixture_course(TWO_PLANETS);
    Random random = {2};
    int culled = 0, in_sight = 0;
    for (int i = 0; i < 2000; i++) {
        vec3s eye = over_ground(&course->planets[i % 2], &random, 25);
        vec3s thing = over_ground(&course->planets[i % 2], &random, 5);
        View view = view_from(course, eye, thing);
        Hit hit;
        bool clear = !course_sweep(course, &START, eye, thing, 0, 0, &hit);
        bool seen = view_sees(&view, i % 2, thing, 0.1F);
        assert_true(seen || !clear);
        culled += !seen;
        in_sight += clear;
    }
    assert_above(culled, 500);
    assert_above(in_sight, 200);
}

/* The picture is never cleared, so the ground must cover all that the sky leaves out. */
TEST(the_ground_hides_every_direction_that_the_sky_does_not_draw) {
    const Course *course = fixture_course(TWO_PLANETS);
    Random random = {3};
    for (int i = 0; i < 500; i++) {
        vec3s eye = over_ground(&course->planets[i % 2], &random, i % 4 < 2 ? 3 : 30);
        View view = view_from(course, eye, course->basket.position);
        Atmosphere air = atmosphere_of(&view);
        if (air.solid_dip == 1) continue;
        vec3s level = vec3_tangent(random_direction(&random), air.zenith);
        vec3s edge = vec3_step(glms_vec3_scale(level, cosf(asinf(air.solid_dip))), air.zenith,
                               -air.solid_dip);
        Hit hit;
        assert_true(course_sweep(course, &START, eye, vec3_step(eye, edge, 200), 0, 0, &hit));
    }
}

TEST(the_sky_changes_smoothly_on_the_way_to_another_planet) {
    const Course *course = fixture_course(TWO_PLANETS);
    vec3s before = palette_of(THEME_MEADOW)->horizon;
    for (int step = 0; step < 280; step++) {
        View view = view_from(course, VEC3(46 + 0.1F * (float)step, 0, 0), VEC3(0, 99, 0));
        Atmosphere air = atmosphere_of(&view);
        assert_below(glms_vec3_distance(air.horizon, before), 0.1);
        before = air.horizon;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_is_high_wherever_the_player_stands),
        cmocka_unit_test(the_light_leaves_a_player_who_is_out_of_the_picture),
        cmocka_unit_test(nothing_in_plain_sight_is_culled_and_the_far_side_is),
        cmocka_unit_test(the_ground_hides_every_direction_that_the_sky_does_not_draw),
        cmocka_unit_test(the_sky_changes_smoothly_on_the_way_to_another_planet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
