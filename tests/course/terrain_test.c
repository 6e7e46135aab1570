#include "base/random.h"
#include "course/query.h"
#include "support/fixture.h"
#include "support/test.h"

#define TEE_AND_BASKET "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"

static Ground ground_at(const Course *course, float lat, float lon) {
    return planet_ground(course->planets, compass_direction(lat, lon));
}

static float altitude_at(const Course *course, float lat, float lon) {
    return planet_altitude(course->planets, ground_at(course, lat, lon).point);
}

TEST(the_ground_passes_through_every_vertex_and_stays_within_its_bounds) {
    const char *const planets[] = {
        "radius: 30, hills: {height: 6, size: 15}", "radius: 10, resolution: 2",
        "radius: 40, roundness: 0, resolution: 8", "radius: 25, roundness: 0.5"};
    Random random = {1};
    for (int kind = 0; kind < COUNT_OF(planets); kind++) {
        const Planet *planet =
            fixture_course("planets: [{%s}]\n" TEE_AND_BASKET, planets[kind])->planets;
        const Terrain *terrain = &planet->terrain;
        for (int i = 0; i < cube_vertex_count(terrain->cells); i++) {
            assert_near(planet_ground(planet, terrain->vertices[i]).height, 0, 1e-4);
            assert_near(planet_altitude(planet, terrain->vertices[i]), terrain->altitudes[i], 1e-3);
        }
        for (int i = 0; i < 3000; i++) {
            vec3s point = planet_ground(planet, random_direction(&random)).point;
            assert_between(planet_altitude(planet, point), terrain->lowest,
                           terrain->highest + 1e-4F);
        }
    }
}

TEST(the_ground_has_no_steps_between_triangles) {
    const Course *course =
        fixture_course("planets: [{radius: 30, hills: {height: 4, size: 15}}]\n" TEE_AND_BASKET);
    Random random = {2};
    for (int lap = 0; lap < 10; lap++) {
        vec3s axis = random_direction(&random),
              start = vec3_tangent(random_direction(&random), axis);
        vec3s last = planet_ground(course->planets, start).point;
        for (int i = 1; i <= 20000; i++) { /* about a centimetre each */
            vec3s point =
                planet_ground(course->planets, vec3_turn(start, axis, TAU * (float)i / 20000))
                    .point;
            assert_below(glms_vec3_distance(point, last), 0.04);
            last = point;
        }
    }
}

TEST(hills_follow_their_height_and_seed) {
    static const char level[] =
        "planets: [{radius: 60, hills: {height: 5, size: 25, seed: %d}}]\n" TEE_AND_BASKET;
    const Course *one = fixture_course(level, 1), *other = fixture_course(level, 2);
    assert_between(one->planets->terrain.highest, 3.5, 5);
    assert_between(one->planets->terrain.lowest, -5.1, -3.5);
    assert_above(fabsf(altitude_at(one, 10, 20) - altitude_at(other, 10, 20)), 0.01);
}

TEST(landforms_have_their_height_and_leave_the_rest_alone) {
    const Course *course = fixture_course(
        SMOOTH_HOLE
        "terrain:\n"
        "- {shape: mound, lat: 35.26, lon: 45, radius: 15, height: 4}\n" /* on a corner of the cube
                                                                          */
        "- {shape: crater, lat: 0, lon: 135, radius: 12, height: 3}\n"
        "- {shape: plateau, lat: -90, lon: 0, radius: 8, height: 5, edge: 3}");
    assert_near(altitude_at(course, 35.26F, 45), 4, 0.05);
    assert_near(altitude_at(course, 0, 135), -3, 0.05);
    assert_above(altitude_at(course, 0, 135 + 11.5F), 0.5);
    assert_near(altitude_at(course, -85, 10), 5, 0.02);
    assert_near(altitude_at(course, -77, 10), 0, 0.02);
    assert_near(altitude_at(course, 0, 0), 0, 0.02);
}

TEST(a_patch_changes_the_surface_within_its_radius) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "patches: [{surface: sand, lat: 0, lon: 45, radius: 8}]");
    assert_int_equal(ground_at(course, 6, 45).surface, SURFACE_SAND);
    assert_int_equal(ground_at(course, 9.5F, 45).surface, SURFACE_GRASS);
}

TEST(a_pond_on_any_hillside_is_as_deep_as_asked_and_held_in_by_its_bank) {
    for (int seed = 0; seed < 20; seed++) {
        const Course *course = fixture_course(
            "planets: [{radius: 40, hills: {height: 5, size: 30, seed: %d}}]\n" TEE_AND_BASKET
            "water: [{shape: pond, lat: 0, lon: 40, radius: %d, depth: 3}]",
            seed, 6 + seed);
        const Water *pond = course->waters;
        assert_near(pond->top - altitude_at(course, 0, 40), 3, 0.1);
        for (int bearing = 0; bearing < 360; bearing += 3) {
            vec3s edge = vec3_step(pond->axes.up, compass_heading(pond->axes.up, (float)bearing),
                                   pond->spread.x);
            assert_above(
                planet_altitude(course->planets, planet_ground(course->planets, edge).point),
                pond->top);
        }
    }
}

TEST(a_pond_on_a_coarse_planet_stays_a_pond) {
    const Course *course = fixture_course("planets: [{radius: 40, resolution: 2}]\n" TEE_AND_BASKET
                                          "water: [{shape: pond, lat: 0, lon: 30, radius: 5}]");
    assert_int_equal(course_water_at(course, &(Moment){0}, course->tee.position).water, NONE);
}

TEST(ponds_that_overlap_make_one_lake) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "water: [{shape: pond, lat: 0, lon: 30, radius: 9}, {shape: "
                                   "pond, lat: 0, lon: 42, radius: 9}]");
    assert_int_equal(course->surface_count, 1);
    for (int lon = 24; lon <= 48; lon++)
        assert_below(altitude_at(course, 0, (float)lon), course->waters->top - 0.5F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_passes_through_every_vertex_and_stays_within_its_bounds),
        cmocka_unit_test(the_ground_has_no_steps_between_triangles),
        cmocka_unit_test(hills_follow_their_height_and_seed),
        cmocka_unit_test(landforms_have_their_height_and_leave_the_rest_alone),
        cmocka_unit_test(a_patch_changes_the_surface_within_its_radius),
        cmocka_unit_test(a_pond_on_any_hillside_is_as_deep_as_asked_and_held_in_by_its_bank),
        cmocka_unit_test(a_pond_on_a_coarse_planet_stays_a_pond),
        cmocka_unit_test(ponds_that_overlap_make_one_lake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
