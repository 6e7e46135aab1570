#include "base/random.h"
#include "support/test.h"

enum { SAMPLES = 60000 };

TEST(each_number_below_a_count_is_as_likely) {
    enum { FACES = 6, EACH = SAMPLES / FACES };
    Random random = {0};
    int counts[FACES] = {0};
    for (int i = 0; i < SAMPLES; i++) {
        int face = random_below(&random, FACES);
        assert_in_range(face, 0, FACES - 1);
        counts[face]++;
    }
    for (int face = 0; face < FACES; face++) assert_near(counts[face], EACH, 0.04 * EACH);
}

TEST(directions_are_unit_and_favour_no_side_or_axis) {
    Random random = {1};
    vec3s sum = VEC3_ZERO, squares = VEC3_ZERO;
    for (int i = 0; i < SAMPLES; i++) {
        vec3s direction = random_direction(&random);
        assert_near(glms_vec3_norm(direction), 1, 1e-6);
        sum = glms_vec3_add(sum, direction);
        squares = glms_vec3_add(squares, glms_vec3_mul(direction, direction));
    }
    for (int axis = 0; axis < 3; axis++) {
        assert_near(sum.raw[axis] / SAMPLES, 0, 0.01);
        assert_near(squares.raw[axis] / SAMPLES, 1.0 / 3, 0.01);
    }
}

TEST(noise_is_smooth_and_fills_its_range) {
    const float STEP = 0.01F;
    Random random = {2};
    float least = 0, most = 0;
    for (int i = 0; i < SAMPLES; i++) {
        vec3s point = random_direction(&random);
        point = glms_vec3_scale(point, random_between(&random, 0, 50));
        float value = random_noise(point, 9);
        assert_near(random_noise(vec3_step(point, random_direction(&random), STEP), 9), value,
                    6 * STEP);
        least = fminf(least, value);
        most = fmaxf(most, value);
    }
    assert_between(least, -1, -0.85);
    assert_between(most, 0.85, 1);
}

TEST(another_seed_gives_other_noise) {
    vec3s point = VEC3(0.3F, 1.6F, -2.2F);
    assert_above(fabsf(random_noise(point, 1) - random_noise(point, 2)), 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_number_below_a_count_is_as_likely),
        cmocka_unit_test(directions_are_unit_and_favour_no_side_or_axis),
        cmocka_unit_test(noise_is_smooth_and_fills_its_range),
        cmocka_unit_test(another_seed_gives_other_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
