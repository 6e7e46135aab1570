#include "base/random.h"
#include "level/format.h"
#include "scene/ripple_statistics.h"
#include "support/fixture.h"
#include "support/test.h"

static const float DIVER = 300; /* kg·m/s */
static const Frame FRAME;

static Arena arena;

static const Course *sea_of_radius(int radius) {
    return fixture_course("planets: [{radius: %d, resolution: 16}]\n"
                          "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
                          "water: [{shape: sea, altitude: 2}]\n",
                          radius);
}

static vec3s on_water(const Course *course, vec3s direction) {
    return planet_point(&course->planets[0], direction, course->waters[0].top);
}

static void disturb(Ripples *ripples, EventKind kind, vec3s direction, float momentum) {
    Events events = {{{kind, on_water(ripples->course, direction), momentum, 0}}, 1};
    ripples_tick(ripples, &FRAME, &events);
}

static void pass_time(Ripples *ripples, float seconds) {
    for (int tick = 0; tick < ticks_in(seconds); tick++)
        ripples_tick(ripples, &FRAME, &(Events){0});
}

/* The height some way from a direction, along a bearing in radians. */
static float height_from(const Ripples *ripples, vec3s center, float bearing, float distance) {
    const Course *course = ripples->course;
    vec3s axis = vec3_turn(vec3_tangent(VEC3(0.3F, 0.5F, 0.8F), center), center, bearing);
    float angle = distance / (course->planets[0].radius + course->waters[0].top);
    return ripples_height(ripples, 0, on_water(course, vec3_turn(center, axis, angle)));
}

/* Where the energy of the waves lies along one bearing. */
static float ring_radius(const Ripples *ripples, vec3s center, float bearing) {
    float moment = 0, energy = 0;
    for (int step = 0; step < 240; step++) {
        float distance = (float)step * 0.05F;
        float height = height_from(ripples, center, bearing, distance);
        energy += height * height;
        moment += height * height * distance;
    }
    return moment / energy;
}

static void assert_ring_stays_round(Ripples *ripples, vec3s place, vec3s metres_off) {
    vec3s center =
        glms_vec3_normalize(vec3_step(glms_vec3_normalize(place), metres_off, 1.0F / 62));
    ripples_calm(ripples);
    disturb(ripples, EVENT_SPLASH, center, DIVER);
    pass_time(ripples, 2.5F);

    float least = INFINITY, most = 0;
    for (int i = 0; i < 72; i++) {
        float radius = ring_radius(ripples, center, TAU * (float)i / 72);
        least = fminf(least, radius);
        most = fmaxf(most, radius);
    }
    assert_between(least, 4.5, 6.5);
    assert_below(most / least, 1.05);
}

TEST(ring_stays_round_in_the_middle_of_a_face) {
    assert_ring_stays_round(ripples_create(&arena, sea_of_radius(60)), VEC3(1, 0, 0), VEC3_ZERO);
}

TEST(ring_crosses_a_cube_edge_unchanged) {
    Ripples *ripples = ripples_create(&arena, sea_of_radius(60));
    assert_ring_stays_round(ripples, VEC3(1, 1, 0), VEC3(1.5F, -1.5F, 0));
    assert_ring_stays_round(ripples, VEC3(0.7F, -1, -1), VEC3(0, 1, -1));
}

TEST(ring_crosses_a_cube_corner_unchanged) {
    Ripples *ripples = ripples_create(&arena, sea_of_radius(60));
    for (int corner = 0; corner < 8; corner++) {
        vec3s direction = VEC3(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1);
        assert_ring_stays_round(ripples, direction, VEC3((float)corner * 0.4F, 0, 0));
    }
}

TEST(segments_match_the_same_surface_run_as_one) {
    const Course *course = fixture_course("planets: [{radius: 40}]\n"
                                          "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
                                          "water: [{shape: pond, lat: 21, lon: 22, radius: 9}]\n");
    Ripples *cut = ripples_create(&arena, course);
    Ripples *whole = ripples_create_cut(&arena, course, cut->surfaces[0].lattice.cells / 2, 1);
    vec3s center = compass_direction(19, 20);
    disturb(cut, EVENT_SPLASH, center, DIVER);
    disturb(whole, EVENT_SPLASH, center, DIVER);
    for (int second = 1; second <= 5; second++) {
        pass_time(cut, 1);
        pass_time(whole, 1);
        assert_int_equal(whole->awake, 1);
        assert_above(ripples_statistics(whole).peak, 2 * RIPPLE_CALM);
        for (int i = 0; i < 2000; i++) {
            float bearing = (float)i, distance = (float)i * 0.006F;
            assert_near(height_from(cut, center, bearing, distance),
                        height_from(whole, center, bearing, distance), RIPPLE_CALM);
        }
        if (second == 3) assert_above(cut->awake, 6);
    }
}

TEST(ring_crosses_touching_boxes_as_it_does_one) {
    const Course *two = fixture_course(
        SMOOTH_HOLE "water: [{name: a, shape: box, lat: 0, lon: 20, size: [6, 6, 2]},\n"
                    "        {shape: box, from: a, bearing: 90, distance: 6, size: [6, 6, 2]}]\n");
    const Course *one = fixture_course(
        SMOOTH_HOLE "water: [{shape: box, lat: 0, lon: 22.865, size: [12, 6, 2]}]\n");
    Ripples *across = ripples_create(&arena, two), *within = ripples_create(&arena, one);
    disturb(across, EVENT_SPLASH, compass_direction(0, 21.5F), 80);
    disturb(within, EVENT_SPLASH, compass_direction(0, 21.5F), 80);
    pass_time(across, 1);
    pass_time(within, 1);
    float highest = 0;
    for (int i = 0; i < 30; i++) {
        vec3s place = on_water(two, compass_direction(0, 23 + (float)i * 0.1F));
        assert_near(ripples_height(across, 1, place), ripples_height(within, 0, place),
                    RIPPLE_CALM);
        highest = fmaxf(highest, ripples_height(across, 1, place));
    }
    assert_above(highest, 0.01);
}

TEST(ring_comes_back_from_the_shore) {
    const Course *pond = fixture_course(
        SMOOTH_HOLE "water: [{shape: pond, lat: 0, lon: 30, radius: 4, depth: 2}]\n");
    Ripples *closed = ripples_create(&arena, pond),
            *open = ripples_create(&arena, sea_of_radius(60));
    vec3s center = compass_direction(0, 30);
    float echo = 0, silence = 0;
    disturb(closed, EVENT_SPLASH, center, 40);
    disturb(open, EVENT_SPLASH, center, 40);
    for (int tenth = 1; tenth <= 40; tenth++) {
        pass_time(closed, 0.1F);
        pass_time(open, 0.1F);
        assert_near(height_from(closed, center, 0, 6), 0, 0);
        if (tenth < 25) continue;
        echo = fmaxf(echo, fabsf(height_from(closed, center, 0, 0.2F)));
        silence = fmaxf(silence, fabsf(height_from(open, center, 0, 0.2F)));
    }
    assert_above(echo, 3 * silence);
}

static float peak_after(Ripples *ripples, EventKind kind, float momentum, float seconds) {
    ripples_calm(ripples);
    disturb(ripples, kind, VEC3(1, 0, 0), momentum);
    pass_time(ripples, seconds);
    return ripples_statistics(ripples).peak;
}

TEST(waves_grow_with_momentum) {
    Ripples *ripples = ripples_create(&arena, sea_of_radius(60));
    float last = 0;
    for (int power = 0; power < 6; power++) {
        float peak = peak_after(ripples, EVENT_SPLASH, powf(3, (float)power), 1);
        assert_above(peak, 1.3F * last);
        last = peak;
    }
    assert_above(peak_after(ripples, EVENT_SKIP, 2, 1), 4 * RIPPLE_CALM);
    /* Below the size that the lattice can hold, only the speed grows. */
    assert_near(peak_after(ripples, EVENT_WAKE, 4, 0.2F) / peak_after(ripples, EVENT_WAKE, 2, 0.2F),
                2, 0.02);
}

TEST(entering_dents_the_water_and_leaving_lifts_it) {
    Ripples *ripples = ripples_create(&arena, sea_of_radius(60));
    peak_after(ripples, EVENT_WAKE, 30, 0);
    assert_below(height_from(ripples, VEC3(1, 0, 0), 0, 0), -RIPPLE_CALM);
    peak_after(ripples, EVENT_EMERGE, 30, 0);
    assert_above(height_from(ripples, VEC3(1, 0, 0), 0, 0), RIPPLE_CALM);
    assert_near(peak_after(ripples, EVENT_LAND, 30, 0), 0, 0);
}

static double limit_of(const char *key, bool most) {
    const Schema *ripples = schema_field(&OBJECT_SCHEMAS[OBJECT_WATER], "ripples")->schema;
    return most ? schema_field(ripples, key)->most : schema_field(ripples, key)->least;
}

/* Small waters are the hard ones: their waves cannot spread thin. */
TEST(no_allowed_parameters_blow_up_and_all_sleep_within_30_seconds) {
    static const char *const WATERS[] = {"shape: box, lat: 35, lon: 45, size: [1, 1, 1]",
                                         "shape: pond, lat: 35, lon: 45, radius: 5",
                                         "shape: sea, altitude: 0.5"};
    for (int i = 0; i < 8 * COUNT_OF(WATERS); i++) {
        const Course *course = fixture_course(
            "planets: [{radius: 10}]\ntee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: -70}\n"
            "water: [{%s, ripples: {stiffness: %g, damping: %g, spread: %g}}]\n",
            WATERS[i / 8], limit_of("stiffness", i & 1), limit_of("damping", i & 2),
            limit_of("spread", i & 4));
        Ripples *ripples = ripples_create(&arena, course);
        disturb(ripples, EVENT_SPLASH, compass_direction(35, 45), 1e6F);
        assert_above(ripples->awake, 1);
        for (int second = 0; second < 30; second++) {
            assert_below(ripples_statistics(ripples).peak, 6);
            pass_time(ripples, 1);
        }
        assert_int_equal(ripples->awake, 0);
        arena_free(&arena);
    }
}

TEST(ragged_shores_on_cubes_and_spheres_are_stable) {
    Random random = {3};
    for (int i = 0; i < 10; i++) {
        const Course *course = fixture_course(
            "planets: [{radius: %d, roundness: %g, hills: {height: 1, size: 4, seed: %d}}]\n"
            "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
            "water: [{shape: sea, altitude: 0.2, ripples: {stiffness: %g, damping: %g, spread: "
            "%g}}]\n",
            10 + i, (i % 5) / 4.0, i, limit_of("stiffness", false), limit_of("damping", false),
            limit_of("spread", true));
        Ripples *ripples = ripples_create(&arena, course);
        for (int splash = 0; splash < 20; splash++)
            disturb(ripples, EVENT_SPLASH, random_direction(&random), DIVER);
        assert_above(ripples_statistics(ripples).peak, 0.02);
        pass_time(ripples, 30);
        assert_int_equal(ripples->awake, 0);
        arena_free(&arena);
    }
}

TEST(a_full_pool_still_takes_new_splashes_and_calms) {
    Ripples *ripples = ripples_create_cut(&arena, sea_of_radius(60), SEGMENT_CELLS, 16);
    Random random = {7};
    for (int i = 0; i < 60; i++) {
        vec3s direction = random_direction(&random);
        disturb(ripples, EVENT_SPLASH, direction, random_between(&random, 1, DIVER));
        assert_below(height_from(ripples, direction, 0, 0), -RIPPLE_CALM);
        pass_time(ripples, random_between(&random, 0, 0.4F));
        assert_between(ripples->awake, 1, 16);
        assert_below(ripples_statistics(ripples).peak, 1);
    }
    pass_time(ripples, 30);
    assert_int_equal(ripples->awake, 0);
}

TEST(only_the_disturbed_part_of_a_sea_wakes) {
    Ripples *ripples = ripples_create(&arena, sea_of_radius(500));
    int along_edge = ripples->surfaces[0].lattice.cells / SEGMENT_CELLS;
    assert_int_equal(ripples_count_segments(ripples), CUBE_FACES * along_edge * along_edge);
    assert_int_equal(ripples->awake, 0);
    assert_above(peak_after(ripples, EVENT_SPLASH, DIVER, 2), 0.01);
    assert_between(ripples->awake, 4, 16);
}

TEST(the_same_events_give_the_same_hash_after_a_restart) {
    Ripples *ripples = ripples_create(&arena, sea_of_radius(60));
    uint32_t hashes[3];
    for (int run = 0; run < 3; run++) {
        peak_after(ripples, EVENT_SPLASH, run < 2 ? DIVER : DIVER + 1, 2.05F);
        hashes[run] = ripples_statistics(ripples).hash;
    }
    assert_int_equal(hashes[0], hashes[1]);
    assert_int_not_equal(hashes[0], hashes[2]);
}

TEST(the_widest_vectors_give_the_bits_of_the_plain_loop) {
    Ripples *both[2];
    for (int i = 0; i < 2; i++) {
        both[i] = ripples_create(&arena, sea_of_radius(60));
        disturb(both[i], EVENT_SPLASH, compass_direction(35, 45), DIVER);
    }
    for (int tick = 0; tick < 100; tick++) {
        ripple_loop(&both[0]->pool[0].grid, both[0]->surfaces[0].rates);
        ripple_grid_step(&both[1]->pool[0].grid, both[1]->surfaces[0].rates);
    }
    assert_int_equal(ripples_statistics(both[0]).hash, ripples_statistics(both[1]).hash);
}

TEST(events_that_make_no_sense_are_ignored) {
    Ripples *ripples = ripples_create(&arena, sea_of_radius(60));
    vec3s place = on_water(ripples->course, VEC3(1, 0, 0));
    Events events = {{{EVENT_SPLASH, place, DIVER, 1},
                      {EVENT_SPLASH, place, DIVER, NONE},
                      {EVENT_SPLASH, place, NAN, 0},
                      {EVENT_SPLASH, VEC3(NAN, 0, 0), DIVER, 0},
                      {EVENT_SPLASH, VEC3_ZERO, DIVER, 0}},
                     5};
    ripples_tick(ripples, &FRAME, &events);
    assert_int_equal(ripples->awake, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ring_stays_round_in_the_middle_of_a_face),
        cmocka_unit_test(ring_crosses_a_cube_edge_unchanged),
        cmocka_unit_test(ring_crosses_a_cube_corner_unchanged),
        cmocka_unit_test(segments_match_the_same_surface_run_as_one),
        cmocka_unit_test(ring_crosses_touching_boxes_as_it_does_one),
        cmocka_unit_test(ring_comes_back_from_the_shore),
        cmocka_unit_test(waves_grow_with_momentum),
        cmocka_unit_test(entering_dents_the_water_and_leaving_lifts_it),
        cmocka_unit_test(no_allowed_parameters_blow_up_and_all_sleep_within_30_seconds),
        cmocka_unit_test(ragged_shores_on_cubes_and_spheres_are_stable),
        cmocka_unit_test(a_full_pool_still_takes_new_splashes_and_calms),
        cmocka_unit_test(only_the_disturbed_part_of_a_sea_wakes),
        cmocka_unit_test(the_same_events_give_the_same_hash_after_a_restart),
        cmocka_unit_test(the_widest_vectors_give_the_bits_of_the_plain_loop),
        cmocka_unit_test(events_that_make_no_sense_are_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
