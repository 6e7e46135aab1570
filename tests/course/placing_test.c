#include "course/query.h"
#include "support/fixture.h"
#include "support/test.h"

static const Pose *pose_of(const Course *course, const char *name) {
    return &course->sites[level_find(course->level, name)].pose;
}

static void assert_same(vec3s actual, vec3s expected, double tolerance) {
    assert_below(glms_vec3_distance(actual, expected), tolerance);
}

TEST(north_is_z_and_the_origin_of_the_map_is_x) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "markers: [{name: pole, lat: 90, lon: 90, facing: 180}]");
    assert_same(course->tee.position, VEC3(60, 0, 0), 0.02);
    assert_same(course->tee.forward, VEC3(0, 1, 0), 1e-5);
    assert_same(pose_of(course, "pole")->position, VEC3(0, 0, 60), 0.02);
    assert_same(pose_of(course, "pole")->forward, VEC3(0, 1, 0), 1e-5);
}

TEST(a_place_may_be_a_bearing_and_distance_from_another) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "markers:\n"
                                   "- {name: second, from: first, bearing: 90, distance: 94.2478}\n"
                                   "- {name: first, from: tee, bearing: 0, distance: 31.4159}");
    assert_same(pose_of(course, "first")->position, VEC3(51.9615F, 0, 30), 0.02);
    assert_same(pose_of(course, "second")->position, VEC3(0, 60, 0), 0.02);
}

TEST(bearings_and_coordinates_convert_both_ways) {
    vec3s direction = compass_direction(-33, 151);
    float lat, lon;
    compass_coordinates(direction, &lat, &lon);
    assert_near(lat, -33, 1e-4);
    assert_near(lon, 151, 1e-4);
    assert_near(compass_bearing(direction, compass_heading(direction, 250)), 250, 1e-3);
}

TEST(what_is_on_a_platform_touches_its_top) {
    const char *const shapes[] = {"box", "ramp"};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        const Course *course = fixture_course(
            SMOOTH_HOLE "platforms: [{name: deck, shape: %s, lat: 20, lon: 20, facing: 30, size: "
                        "[20, 20, 4]}]\n"
                        "markers: [{name: spot, on: deck, bearing: 50, distance: 8}]",
            shapes[i]);
        const Body *deck =
            &course->solids[course->sites[level_find(course->level, "deck")].part].body;
        assert_near(body_gap(deck, pose_of(course, "spot")->position).distance, 0, 1e-3);
    }
}

TEST(a_wide_platform_leaves_no_gap_under_its_corners) {
    const Course *course =
        fixture_course(SMOOTH_HOLE "platforms: [{name: deck, lat: 0, lon: 30, size: [24, 24, 1]}]");
    const Body *deck = &course->solids[course->sites[level_find(course->level, "deck")].part].body;
    assert_below(
        planet_ground(course->planets, pose_point(&deck->pose, VEC3(12, 12, -deck->footing)))
            .height,
        0);
}

TEST(a_planet_above_a_place_leaves_the_gap) {
    const Course *course = fixture_course(
        "planets: [{radius: 60}, {name: moon, radius: 15, above: {lat: 0, lon: 90}, gap: 20}]\n"
        "tee: {lat: 0, lon: 0}\nbasket: {planet: moon, lat: 90, lon: 0}");
    assert_same(course->planets[1].center, VEC3(0, 95, 0), 0.02);
    assert_same(course->basket.position, VEC3(0, 95, 15), 0.03);
    assert_int_equal(course_planet_at(course, VEC3(0, 79, 0)), 1);
    assert_int_equal(course_planet_at(course, VEC3(0, 61, 0)), 0);
}

TEST(every_side_of_a_cube_is_level) {
    const Course *course = fixture_course("planets: [{radius: 30, roundness: 0}]\n"
                                          "tee: {lat: 25, lon: 35}\nbasket: {lat: 0, lon: 70}");
    assert_near(course->tee.position.x, 30, 1e-3);
    assert_same(course->tee.up, VEC3(1, 0, 0), 1e-5);
}

TEST(scattered_props_keep_out_of_water_and_away_from_the_tee) {
    const Course *course = fixture_course(
        SMOOTH_HOLE "water: [{shape: pond, lat: 0, lon: 25, radius: 10}]\n"
                    "scatter: [{what: rock, count: 300, lat: 0, lon: 10, radius: 30}]");
    assert_int_equal(course->solid_count, 300 + 1);
    for (int i = 1; i < course->solid_count; i++) {
        vec3s foot = planet_ground(course->planets, course->solids[i].body.pose.position).point;
        assert_above(glms_vec3_distance(foot, course->tee.position), 7.9);
        assert_below(vec3_angle(foot, compass_direction(0, 10)) * 60, 30.01);
        assert_int_equal(course_water_at(course, &(Moment){0}, foot).water, NONE);
    }
}

TEST(boxes_share_a_surface_only_if_they_touch_at_one_level) {
    const Course *course = fixture_course(
        SMOOTH_HOLE "water:\n"
                    "- {name: a, shape: box, lat: 0, lon: 20, size: [4, 4, 2]}\n"
                    "- {name: b, shape: box, from: a, bearing: 90, distance: 4, size: [4, 4, 2]}\n"
                    "- {name: c, shape: box, from: b, bearing: 90, distance: 4, size: [4, 4, 3]}\n"
                    "- {shape: box, from: a, bearing: 270, distance: 12, size: [4, 4, 2]}");
    assert_int_equal(course->surface_count, 3);
    assert_int_equal(course->waters[0].surface, course->waters[1].surface);
}

TEST(an_arc_has_its_height_and_may_go_the_long_way_round) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    Arc arc = arc_make(course->planets, VEC3(60, 0, 0), course->planets, VEC3(0, 60, 0), 8);
    assert_same(arc_point(&arc, 0.5F), glms_vec3_scale(compass_direction(0, 45), 68), 1e-3);
    arc.angle -= TAU;
    assert_same(arc_point(&arc, 0.5F), glms_vec3_scale(compass_direction(0, -135), 68), 1e-3);
    assert_same(arc_point(&arc, 1), arc.to, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(north_is_z_and_the_origin_of_the_map_is_x),
        cmocka_unit_test(a_place_may_be_a_bearing_and_distance_from_another),
        cmocka_unit_test(bearings_and_coordinates_convert_both_ways),
        cmocka_unit_test(what_is_on_a_platform_touches_its_top),
        cmocka_unit_test(a_wide_platform_leaves_no_gap_under_its_corners),
        cmocka_unit_test(a_planet_above_a_place_leaves_the_gap),
        cmocka_unit_test(every_side_of_a_cube_is_level),
        cmocka_unit_test(scattered_props_keep_out_of_water_and_away_from_the_tee),
        cmocka_unit_test(boxes_share_a_surface_only_if_they_touch_at_one_level),
        cmocka_unit_test(an_arc_has_its_height_and_may_go_the_long_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
