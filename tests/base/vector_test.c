#include "base/random.h"
#include "base/vector.h"
#include "support/test.h"

enum { SAMPLES = 20000 };

#define assert_same_vector(a, b, tolerance) assert_below(glms_vec3_distance(a, b), tolerance)

/* A third of the time it is along the other or against it, or very nearly: the hard cases. */
static vec3s awkward_direction(Random *random, vec3s other) {
    vec3s direction = random_direction(random);
    if (random_below(random, 3) > 0) return direction;
    vec3s along = glms_vec3_scale(other, random_below(random, 2) ? 1 : -1);
    return glms_vec3_normalize(
        vec3_step(along, direction, ldexpf(1, -4 - random_below(random, 26))));
}

TEST(a_tangent_is_unit_and_square_to_its_normal) {
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        vec3s normal = random_direction(&random);
        vec3s tangent = vec3_tangent(i ? awkward_direction(&random, normal) : VEC3_ZERO, normal);
        assert_near(glms_vec3_norm(tangent), 1, 1e-6);
        assert_near(glms_vec3_dot(tangent, normal), 0, 1e-5);
    }
}

TEST(a_turn_is_anticlockwise_and_measures_back) {
    assert_same_vector(vec3_turn(VEC3(1, 0, 0), VEC3(0, 0, 1), PI / 2), VEC3(0, 1, 0), 1e-6);
    Random random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        vec3s axis = random_direction(&random);
        vec3s from = vec3_step(vec3_tangent(random_direction(&random), axis), axis, 0.7F);
        float angle = random_between(&random, -3.1F, 3.1F);
        vec3s to = vec3_turn(from, axis, angle);
        assert_near(glms_vec3_norm(to), glms_vec3_norm(from), 1e-5);
        assert_near(vec3_angle_about(from, to, axis), angle, 1e-5);
    }
}

TEST(turning_towards_a_target_closes_the_angle_and_stops_there) {
    Random random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        vec3s from = random_direction(&random);
        vec3s target = awkward_direction(&random, from);
        float step = random_between(&random, 0, 1);
        assert_near(vec3_angle(vec3_turn_towards(from, target, step), target),
                    fmaxf(vec3_angle(from, target) - step, 0), 1e-3);
    }
}

TEST(carrying_takes_one_direction_to_the_other_and_keeps_angles) {
    Random random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        vec3s from = random_direction(&random);
        vec3s to = awkward_direction(&random, from);
        vec3s vector = random_direction(&random);
        vec3s carried = vec3_carry(vector, from, to);
        assert_same_vector(vec3_carry(from, from, to), to, 5e-3);
        assert_near(glms_vec3_norm(carried), 1, 1e-5);
        assert_near(glms_vec3_dot(carried, to), glms_vec3_dot(vector, from), 5e-3);
    }
}

TEST(a_pose_is_right_handed_and_its_coordinates_go_both_ways) {
    Random random = {5};
    for (int i = 0; i < SAMPLES; i++) {
        vec3s up = random_direction(&random);
        Pose pose = pose_make(VEC3(3, -4, 5), up, awkward_direction(&random, up));
        assert_same_vector(glms_vec3_cross(pose.right, pose.forward), pose.up, 1e-5);
        vec3s local = random_direction(&random);
        assert_same_vector(pose_local_point(&pose, pose_point(&pose, local)), local, 1e-5);
    }
}

TEST(the_nearest_point_stays_on_the_segment) {
    vec3s start = VEC3(1, 0, 0), end = VEC3(3, 0, 0);
    assert_same_vector(vec3_nearest_on_segment(start, end, VEC3(2, 5, 0)), VEC3(2, 0, 0), 0);
    assert_same_vector(vec3_nearest_on_segment(start, end, VEC3(-9, 1, 0)), start, 0);
    assert_same_vector(vec3_nearest_on_segment(start, end, VEC3(9, 1, 0)), end, 0);
    assert_same_vector(vec3_nearest_on_segment(start, start, end), start, 0);
}

TEST(approaching_never_overshoots) {
    assert_near(float_approach(1, 5, 3), 4, 0);
    assert_near(float_approach(1, 0.5F, 3), 0.5, 0);
    assert_same_vector(vec3_approach(VEC3_ZERO, VEC3(0, 8, 0), 2), VEC3(0, 2, 0), 0);
    assert_same_vector(vec3_approach(VEC3_ZERO, VEC3(0, 1, 0), 2), VEC3(0, 1, 0), 0);
    assert_same_vector(vec3_unit_or(VEC3_ZERO, VEC3(0, 0, 1)), VEC3(0, 0, 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tangent_is_unit_and_square_to_its_normal),
        cmocka_unit_test(a_turn_is_anticlockwise_and_measures_back),
        cmocka_unit_test(turning_towards_a_target_closes_the_angle_and_stops_there),
        cmocka_unit_test(carrying_takes_one_direction_to_the_other_and_keeps_angles),
        cmocka_unit_test(a_pose_is_right_handed_and_its_coordinates_go_both_ways),
        cmocka_unit_test(the_nearest_point_stays_on_the_segment),
        cmocka_unit_test(approaching_never_overshoots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
