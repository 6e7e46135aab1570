/* cmocka, and the checks that it lacks. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Starts a test's definition: TEST(a_ring_stays_round) { ... } */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* These fail on NaN too, and print the value. */
#define assert_between(value, least, most) \
    check_between((double)(value), (double)(least), (double)(most), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                     \
    assert_between(value, (double)(expected) - (double)(tolerance), \
                   (double)(expected) + (double)(tolerance))
#define assert_below(value, most) assert_between(value, -1e300, most)
#define assert_above(value, least) assert_between(value, least, 1e300)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* cmocka leaves a failed test by a long jump, which the static analyser cannot see. */
#ifdef __clang_analyzer__
#undef assert_non_null
#define assert_non_null(pointer) ((pointer) ? (void)0 : __builtin_trap())
#undef assert_true
#define assert_true(condition) ((condition) ? (void)0 : __builtin_trap())
#endif

void check_between(double value, double least, double most, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);
