#include "base/exact.h"
#include "base/random.h"
#include "support/test.h"

#include <float.h>
#include <string.h>

enum { SAMPLES = 300000 };

static void assert_within_last_digit(float value, double truth) {
    assert_near(value, truth, fabs(truth) * (double)FLT_EPSILON + 1e-12);
}

/* As likely to be tiny as huge. */
static float any_size(Random *random, int least_exponent, int most_exponent) {
    int exponent = least_exponent + random_below(random, most_exponent - least_exponent);
    return ldexpf(random_between(random, -1, 1), exponent);
}

TEST(sine_cosine_and_tangent_agree_with_libm) {
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        float angle = any_size(&random, -20, 12);
        assert_within_last_digit(exact_sin(angle), sin((double)angle));
        assert_within_last_digit(exact_cos(angle), cos((double)angle));
        assert_within_last_digit(exact_tan(angle), tan((double)angle));
    }
}

TEST(the_inverses_agree_with_libm) {
    Random random = {2};
    for (int i = 0; i < SAMPLES; i++) {
        float y = any_size(&random, -12, 12);
        float x = any_size(&random, -12, 12);
        assert_within_last_digit(exact_atan2(y, x), atan2((double)y, (double)x));
        float sine = random_between(&random, -1, 1);
        assert_near(exact_asin(sine), asin((double)sine), 1.5F * FLT_EPSILON);
    }
}

TEST(the_logarithm_agrees_with_libm) {
    Random random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        float value = fabsf(any_size(&random, -140, 127)) + FLT_TRUE_MIN;
        assert_within_last_digit(exact_log(value), log((double)value));
        float near_one = random_between(&random, 0.5F, 2);
        assert_within_last_digit(exact_log(near_one), log((double)near_one));
    }
}

TEST(plain_values_are_exact) {
    assert_true(exact_sin(0) == 0 && exact_cos(0) == 1 && exact_log(1) == 0);
    assert_true(exact_atan2(0, 0) == 0 && exact_atan2(0, -1) == PI);
    assert_true(exact_atan2(1, 0) == PI / 2 && exact_atan2(-1, 0) == -PI / 2);
    assert_true(exact_asin(1.5F) == PI / 2 && exact_asin(-40) == -PI / 2);
}

static uint64_t hash_in(uint64_t hash, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (hash ^ bits) * 0x100000001B3U;
}

/* Every stored replay and every level's hills rest on these bits. */
TEST(the_bits_never_change) {
    Random random = {4};
    uint64_t hash = 0;
    for (int i = 0; i < SAMPLES; i++) {
        float a = any_size(&random, -8, 8);
        float b = any_size(&random, -8, 8);
        vec3s direction = random_direction(&random);
        const float RESULTS[] = {
            exact_sin(a),
            exact_cos(a),
            exact_tan(a),
            exact_atan2(a, b),
            exact_asin(a),
            exact_log(fabsf(a) + FLT_MIN),
            random_noise(glms_vec3_scale(direction, b), (uint32_t)i),
        };
        for (int n = 0; n < COUNT_OF(RESULTS); n++) hash = hash_in(hash, RESULTS[n]);
    }
    assert_int_equal(hash, 0x8EB582F2E65F4935U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_cosine_and_tangent_agree_with_libm),
        cmocka_unit_test(the_inverses_agree_with_libm),
        cmocka_unit_test(the_logarithm_agrees_with_libm),
        cmocka_unit_test(plain_values_are_exact),
        cmocka_unit_test(the_bits_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
