#include "base/random.h"
#include "course/query.h"
#include "support/fixture.h"
#include "support/test.h"

static const Moment START = {0};

static Body random_body(Random *random) {
    Body body = {.shape = (SolidShape)random_below(random, SOLID_BALL + 1)};
    vec3s up = random_direction(random);
    body.pose = pose_make(VEC3_ZERO, up, random_direction(random));
    body.half.x = random_between(random, 0.03F, 3);
    body.half.y = body.shape >= SOLID_CYLINDER ? body.half.x : random_between(random, 0.03F, 3);
    body.height = random_between(random, 0.05F, 3);
    body.footing = glm_max(0, random_between(random, -1, 1));
    return body;
}

static vec3s random_point(Random *random, float furthest) {
    float distance = random_between(random, 0, furthest);
    return glms_vec3_scale(random_direction(random), distance);
}

TEST(following_a_gap_leads_to_the_surface_inside_the_bounds) {
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        Body body = random_body(&random);
        vec3s point = random_point(&random, 6);
        Gap gap = body_gap(&body, point);
        vec3s surface = vec3_step(point, gap.normal, -gap.distance);
        assert_near(body_gap(&body, surface).distance, 0, 0.03);
        Bounds bounds = body_bounds(&body), spot = bounds_round(surface, 0.03F);
        assert_true(bounds_overlap(&bounds, &spot));
    }
}

TEST(a_sweep_stops_at_the_first_touch_and_misses_nothing) {
    Random random = {2};
    int hits = 0;
    for (int i = 0; i < 3000; i++) {
        Body body = random_body(&random);
        vec3s from = glms_vec3_scale(random_direction(&random), 7);
        vec3s travel = glms_vec3_scale(glms_vec3_sub(random_point(&random, 3), from), 2);
        float radius = glm_max(0, random_between(&random, -0.3F, 0.5F)), fraction = 1;
        Gap gap;
        if (body_sweep(&body, from, travel, radius, &fraction, &gap)) {
            assert_near(gap.distance, radius, 1e-3);
            hits++;
        }
        for (int step = 0; step <= 200; step++) {
            vec3s passed = vec3_step(from, travel, fraction * (float)step / 200);
            assert_above(body_gap(&body, passed).distance, radius - 1e-3F);
        }
    }
    assert_between(hits, 1000, 2900);
}

TEST(nothing_passes_through_a_thin_plate_or_a_whole_planet) {
    const Course *course = fixture_course(
        SMOOTH_HOLE "platforms: [{lat: 0, lon: 0, altitude: 10, size: [4, 4, 0.05]}]");
    Hit hit;
    assert_true(
        course_sweep(course, &START, VEC3(500, 0, 0), VEC3(-500, 0, 0), 0.1F, BLOCKS_DISC, &hit));
    assert_near(hit.center.x, 70.15, 1e-3);
    assert_true(course_sweep(course, &START, VEC3(500, 0, 0), VEC3(-500, 0, 0), 0.1F, 0, &hit));
    assert_near(hit.center.x, 60.1, 0.02);
    assert_int_equal(hit.contact.solid, NONE);
}

TEST(a_ball_in_touch_may_leave_but_not_go_deeper) {
    const Course *course = fixture_course(SMOOTH_HOLE);
    Hit hit;
    assert_false(
        course_sweep(course, &START, VEC3(60.05F, 0, 0), VEC3(60.07F, 0, 0), 0.1F, 0, &hit));
    assert_true(
        course_sweep(course, &START, VEC3(60.05F, 0, 0), VEC3(60.03F, 0, 0), 0.1F, 0, &hit));
    assert_near(hit.fraction, 0, 0);
}

TEST(the_tree_finds_what_a_search_of_everything_finds) {
    enum { COUNT = 500 };
    Random random = {3};
    Bounds items[COUNT];
    for (int i = 0; i < COUNT; i++)
        items[i] = bounds_round(random_point(&random, 50), (float)(i % 7));
    Arena arena = {0};
    BoundsTree tree = bounds_tree_build(&arena, items, COUNT);
    for (int trial = 0; trial < 300; trial++) {
        Bounds box = bounds_round(random_point(&random, 50), 5);
        int found[COUNT] = {0};
        for (Nearby near = nearby(&tree, box); nearby_next(&near);) found[near.item]++;
        for (int i = 0; i < COUNT; i++) assert_int_equal(found[i], bounds_overlap(&items[i], &box));
    }
    arena_free(&arena);
}

TEST(a_moving_platform_is_found_all_along_its_way) {
    const Course *course = fixture_course(
        SMOOTH_HOLE "platforms: [{name: ferry, lat: 0, lon: 0, lift: 5, move: {bearing: 30, "
                    "distance: 300, rise: 20, seconds: 9, spin: 50}}]");
    int ferry = level_find(course->level, "ferry");
    for (Moment moment = {0}; moment.tick < ticks_in(20); moment.tick += 7) {
        Contact contact;
        assert_true(course_nearest(course, &moment, course_object_position(course, &moment, ferry),
                                   0.01F, ROLE_PLATFORM, &contact));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_a_gap_leads_to_the_surface_inside_the_bounds),
        cmocka_unit_test(a_sweep_stops_at_the_first_touch_and_misses_nothing),
        cmocka_unit_test(nothing_passes_through_a_thin_plate_or_a_whole_planet),
        cmocka_unit_test(a_ball_in_touch_may_leave_but_not_go_deeper),
        cmocka_unit_test(the_tree_finds_what_a_search_of_everything_finds),
        cmocka_unit_test(a_moving_platform_is_found_all_along_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
