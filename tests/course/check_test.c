#include "course/check.h"
#include "support/fixture.h"
#include "support/test.h"

#define ON_TEE "lat: 0, lon: 0"
#define ON_BASKET "lat: 0, lon: 70"
#define DOOR "gates: [{name: door, " ON_BASKET ", size: [4, 4, 4]}]\n"
#define SWITCH "switches: [{lat: 9, lon: 9, target: door}]\n"
#define TO_THE_MOON(moon)                                           \
    "planets: [{radius: 60}, {name: moon, radius: 20, " moon "}]\n" \
    "tee: {" ON_TEE "}\nbasket: {planet: moon, lat: 0, lon: 0}\n"

static Arena arena;

static Diagnostics check(const char *text) {
    Diagnostics diagnostics = {&arena};
    course_check(fixture_course("%s", text), &diagnostics);
    return diagnostics;
}

TEST(what_cannot_be_meant_gives_one_fault) {
    static const char *const CASES[][2] = {
        {SMOOTH_HOLE "platforms: [{" ON_TEE ", size: [4, 4, 0.3]}]", "tee is inside a solid"},
        {SMOOTH_HOLE "rocks: [{" ON_BASKET "}]", "basket is inside a solid: the rock on line 4"},
        {SMOOTH_HOLE "trees: [{" ON_TEE "}]", "tee is inside a solid"},
        {SMOOTH_HOLE "water: [{" ON_BASKET ", hazard: true}]", "basket is inside a hazard"},
        {SMOOTH_HOLE "stars: [{lat: 9, lon: 9, altitude: -4}]", "star is under the ground"},
        {SMOOTH_HOLE "gates: [{lat: 9, lon: 9, size: [1, 1, 1]}]", "no switch opens"},
        {SMOOTH_HOLE "water: [{lat: 30, lon: 30, rise: 1}]", "no switch works"},
        {SMOOTH_HOLE SWITCH "platforms: [{name: door, lat: 30, lon: 30}]",
         "give that platform a 'move'"},
        {SMOOTH_HOLE SWITCH "water: [{name: door, lat: 30, lon: 30}]", "give that water a 'rise'"},
        {SMOOTH_HOLE
         "platforms: [{name: lift, lat: 30, lon: 30, move: {rise: 3}}]\npads: [{on: lift}]",
         "'lift' moves"},
        {"planets: [{radius: 60}]\ntee: {" ON_TEE "}\nbasket: {from: tee}", "stands on the tee"},
        {TO_THE_MOON("center: [0, 0, 79]"), "overlaps"},
        {TO_THE_MOON("above: {from: tee}, gap: 300"), "unreachable"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = check(CASES[i][0]);
        if (diagnostics.count != 1) fail_msg("%d faults in\n%s", diagnostics.count, CASES[i][0]);
        assert_contains(diagnostics.items[0].message, CASES[i][1]);
    }
}

TEST(a_basket_under_water_is_only_a_warning) {
    Diagnostics diagnostics = check(SMOOTH_HOLE "water: [{shape: sea, altitude: 4}]");
    assert_int_equal(diagnostics.found, 0);
    assert_int_equal(diagnostics.count, 1);
    assert_contains(diagnostics.items[0].message, "under water");
}

TEST(what_can_be_meant_gives_none) {
    static const char *const CASES[] = {
        SMOOTH_HOLE,
        SMOOTH_HOLE DOOR SWITCH,
        SMOOTH_HOLE "water: [{" ON_TEE "}]",
        SMOOTH_HOLE "platforms: [{" ON_BASKET ", lift: 3}]",
        "planets: [{radius: 60}, {radius: 99, center: [0, 0, 900]}]\ntee: {" ON_TEE "}\n"
        "platforms: [{name: ramp, shape: ramp, " ON_BASKET "}]\nbasket: {on: ramp}",
        TO_THE_MOON("center: [0, 0, 81]"),
        TO_THE_MOON("above: {from: tee}, gap: 25"),
        TO_THE_MOON("above: {from: tee}, gap: 300") "pads: [{lat: 5, lon: 5, target: basket}]",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = check(CASES[i]);
        if (diagnostics.count > 0) fail_msg("%s in\n%s", diagnostics.items[0].message, CASES[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cannot_be_meant_gives_one_fault),
        cmocka_unit_test(a_basket_under_water_is_only_a_warning),
        cmocka_unit_test(what_can_be_meant_gives_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
