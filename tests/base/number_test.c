#include "base/number.h"
#include "support/test.h"

TEST(decimal_numbers_are_read) {
    const struct {
        const char *text;
        double value;
    } CASES[] = {{"0", 0},  {"-12", -12},  {"+3.5", 3.5}, {".25", 0.25},
                 {"7.", 7}, {"1E3", 1000}, {"010", 10}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        double value;
        Error error;
        assert_true(number_parse(CASES[i].text, &value, &error));
        assert_near(value, CASES[i].value, 0);
    }
}

TEST(anything_else_is_refused_with_its_cause) {
    const char *const CASES[][2] = {
        {"", "not a number"},     {"nan", "not a number"}, {"inf", "not a number"},
        {"0x10", "not a number"}, {" 1", "not a number"},  {"1 m", "'1 m' is not a number"},
        {"1e", "not a number"},   {"--1", "not a number"}, {"1.2.3", "not a number"},
        {"1,5", "decimal comma"}, {"1e999", "too large"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        double value;
        Error error;
        assert_false(number_parse(CASES[i][0], &value, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(a_range_includes_its_ends_and_is_named) {
    double value;
    Error error;
    assert_true(number_parse_between("10", 10, 500, &value, &error));
    assert_true(number_parse_between("500", 10, 500, &value, &error));
    assert_false(number_parse_between("500.1", 10, 500, &value, &error));
    assert_string_equal(error.message, "500.1 is out of range; expected 10 to 500");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimal_numbers_are_read),
        cmocka_unit_test(anything_else_is_refused_with_its_cause),
        cmocka_unit_test(a_range_includes_its_ends_and_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
