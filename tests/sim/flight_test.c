#include "base/random.h"
#include "course/query.h"
#include "sim/flight_air.h"
#include "sim/flight_batch.h"
#include "support/fixture.h"
#include "support/test.h"
#include "support/throwing.h"

static const float FLAT_GROUND = 500; /* the x of FLAT_FIELD's */

static const Course *flat_field_with(FlightNumbers numbers) {
    return fixture_course(
        FLAT_FIELD "discs: [{name: test, numbers: [%g, %g, %g, %g], top_speed: 27}]\nbag: [test]",
        (double)numbers.speed, (double)numbers.glide, (double)numbers.turn, (double)numbers.fade);
}

static Flight flight_after(const Course *course, Throw throw, float seconds) {
    World world = world_start(course);
    Thrown thrown = thrown_start(&world, course, 0, throw);
    thrown_wait(&thrown, course, seconds);
    assert_int_equal(thrown.body.state, DISC_FLYING);
    return thrown.body.flight;
}

TEST(an_understable_drive_turns_right_and_then_fades_left) {
    const Course *course = flat_field_with((FlightNumbers){12, 5, -3, 2});
    Throw throw = throwing(0, 1, 10, 14);
    assert_above(flight_after(course, throw, 0.5F).velocity.z, 0);
    assert_below(flight_after(course, throw, 4).velocity.z, -2);
    assert_above(flight_after(course, throw, 8.2F).velocity.z, 0.5);
    assert_near(thrown_from_tee(course, throw).first_contact.y, 118, 5);
}

TEST(a_forehand_mirrors_a_backhand) {
    const Course *course = fixture_course(FLAT_FIELD);
    for (int disc = 0; disc < DISC_COUNT; disc++) {
        Throw throw = throwing(disc, 0.9F, 14, 20);
        vec3s backhand = thrown_from_tee(course, throw).body.flight.position;
        throw.hand = HAND_FOREHAND;
        vec3s forehand = thrown_from_tee(course, throw).body.flight.position;
        assert_above(fabsf(backhand.z), 0.2);
        assert_near(forehand.y, backhand.y, 0.01);
        assert_near(forehand.z, -backhand.z, 0.01);
    }
}

static float leftward_after_two_seconds(int turn, int fade) {
    const Course *course = flat_field_with((FlightNumbers){9, 5, (float)turn, (float)fade});
    return flight_after(course, throwing(0, 0.7F, 12, 0), 2).position.z;
}

TEST(less_turn_and_more_fade_each_go_further_left) {
    for (int i = 0; i < 5; i++) {
        assert_above(leftward_after_two_seconds(i - 4, 2) - leftward_after_two_seconds(i - 5, 2),
                     0.01);
        assert_above(leftward_after_two_seconds(-1, i + 1) - leftward_after_two_seconds(-1, i),
                     1e-4);
    }
}

TEST(wind_follows_its_height_profile) {
    const Course *course = fixture_course(FLAT_FIELD "wind: {bearing: 0, speed: 6}");
    Sky sky = sky_of_course(course);
    for (int i = 0; i < 200; i++) {
        double height = i * i / 256.0;
        vec3s wind = sky_wind(&sky, VEC3(FLAT_GROUND + (float)height, 0, 0));
        assert_near(wind.z, 6 * log((height + 0.1) / 0.1) / log(16), 1e-3);
    }
}

TEST(wind_circles_a_planet) {
    const Course *course = fixture_course(OPEN_FIELD "wind: {bearing: 90, speed: 5}");
    Sky sky = sky_of_course(course);
    assert_near(sky_wind(&sky, VEC3(61.5F, 0, 0)).y, 5, 1e-3);
    assert_near(sky_wind(&sky, VEC3(0, 61.5F, 0)).x, -5, 1e-3);
    assert_near(glms_vec3_norm(sky_wind(&sky, VEC3(0, 0, 61.5F))), 0, 1e-3);
}

TEST(a_wind_zone_acts_only_on_a_disc_inside_it) {
    float left[2];
    for (int i = 0; i < 2; i++) {
        const Course *course = fixture_course(
            OPEN_FIELD
            "wind_zones: [{lat: %d, lon: 15, size: [12, 20, 10], wind: {bearing: 0, speed: 8}}]",
            30 * i);
        left[i] = thrown_from_tee(course, throwing(PUTTER, 1, 10, 3)).first_contact.z;
    }
    assert_above(fabsf(left[0]), 1);
    assert_near(left[1], 0, 0.5);
}

TEST(a_drive_follows_a_cube_over_its_edge) {
    const Course *course = fixture_course("planets: [{radius: 25, roundness: 0}]\n" OPEN_TEE);
    float last = 0;
    for (int percent = 75; percent <= 85; percent++) {
        vec3s landing =
            thrown_from_tee(course, throwing_plainly(course, MIDRANGE, (float)percent / 100))
                .first_contact;
        assert_near(landing.y, 25, 0.1);
        if (last != 0) assert_between(last - landing.x, 0.5, 2.5);
        last = landing.x;
    }
}

TEST(a_disc_falls_in_a_pit_that_is_dug_into_a_cubes_core) {
    const Course *course =
        fixture_course("planets: [{radius: 40, roundness: 0}]\n" OPEN_TEE
                       "terrain: [{shape: crater, lat: 0, lon: 0, radius: 20, height: 8}]");
    Thrown thrown = thrown_from_tee(course, throwing(PUTTER, 0, 0, 0));
    assert_below(thrown.start.x, 35);
    assert_below(thrown.body.ticks, TICKS_PER_SECOND);
}

TEST(a_disc_and_the_player_have_the_same_up_altitude_and_gravity) {
    Random random = {2};
    for (int i = 0; i < 20000; i++) {
        Planet planet = {.center = glms_vec3_scale(random_direction(&random), (float)(i % 300)),
                         .radius = random_between(&random, 10, 500),
                         .gravity = random_between(&random, 1, 20)};
        planet.core = (float)(i % 3) / 2 * (planet.radius - 3);
        vec3s direction = random_direction(&random);
        vec3s position = planet_point(&planet, direction, random_between(&random, -1, 60));

        Vantage vantage = vantage_on(&planet, position, VEC3_ZERO);
        Air air = air_at(&(Sky){0}, vantage, VEC3_ZERO, 0);
        assert_near(vantage.altitude, planet_altitude(&planet, position), 1e-3);
        assert_below(glms_vec3_distance(air.up, planet_up(&planet, position)), 1e-4);
        assert_near(glms_vec3_norm(air.gravity), planet_pull(&planet, position), 1e-3);
    }
}

TEST(many_throws_cross_to_a_moon_and_none_is_lost) {
    for (int gap = 10; gap <= 30; gap += 10) {
        const Course *course = fixture_course("planets: [{radius: 30}, {radius: 16, gravity: 4, "
                                              "above: {lat: 0, lon: 30}, gap: %d}]\n" OPEN_TEE,
                                              gap);
        int crossings = 0;
        for (int pitch = 30; pitch < 90; pitch += 3) {
            Thrown thrown = thrown_from_tee(course, throwing(DRIVER, 1, (float)pitch, 0));
            assert_int_equal(thrown.fate, FATE_IN_PLAY);
            crossings += course_planet_at(course, thrown.body.flight.position);
        }
        assert_above(crossings, 8);
    }
}

TEST(every_throw_on_a_light_moon_comes_down) {
    const Course *course = fixture_course("planets: [{radius: 15, gravity: 3}]\n" OPEN_TEE);
    for (int i = 0; i < 19 * DISC_COUNT; i++) {
        Thrown thrown =
            thrown_from_tee(course, throwing(i % DISC_COUNT, 1, (float)(i - i % DISC_COUNT), 0));
        assert_int_equal(thrown.body.state, DISC_RESTING);
    }
}

TEST(the_wildest_disc_that_a_level_can_define_stays_finite) {
    const Course *course = fixture_course(
        OPEN_FIELD "wind: {bearing: 270, speed: 20}\nbag: [wild]\n"
                   "discs: [{name: wild, mass: 0.05, diameter: 0.5, inertia: 0.0002, magnus: 0.2, "
                   "top_speed: 40, table: [[-90, -5, 5, 2], [90, 5, 0, -2]]}]");
    for (int pitch = -90; pitch <= 90; pitch += 15) {
        Thrown thrown = thrown_from_tee(course, throwing(0, 1, (float)pitch, (float)pitch));
        assert_below(glms_vec3_norm(thrown.body.flight.position), 1e5);
    }
}

TEST(each_lane_of_a_batch_has_the_bits_of_a_single_flight) {
    const Course *course = fixture_course(
        "planets: [{radius: 30, roundness: 0.5}, {radius: 15, above: {lat: 0, lon: 10}, gap: 12}]\n"
        "wind: {bearing: 30, speed: 4}\n" OPEN_TEE);
    Sky sky = sky_of_course(course);
    Random random = {1};
    for (int disc = 0; disc < DISC_COUNT; disc++) {
        FlightBatch batch;
        Flight singles[BATCH_LANES];
        for (int lane = 0; lane < BATCH_LANES; lane++) {
            singles[lane].position = VEC3(32, 0, 0);
            singles[lane].velocity = glms_vec3_scale(random_direction(&random), (float)lane * 2);
            singles[lane].normal = random_direction(&random);
            singles[lane].spin = random_between(&random, -100, 100);
            flight_batch_set(&batch, lane, singles[lane]);
            lanes_set(&batch.gust, lane, random_direction(&random));
        }
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
            flight_batch_step(&batch, &course->bag[disc], &sky, stride_after(tick, 1));
            for (int lane = 0; lane < BATCH_LANES; lane++) {
                flight_step(&singles[lane], &course->bag[disc], &sky, lanes_get(&batch.gust, lane),
                            stride_after(tick, 1));
                Flight batched = flight_batch_get(&batch, lane);
                assert_memory_equal(&batched, &singles[lane], sizeof batched);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_understable_drive_turns_right_and_then_fades_left),
        cmocka_unit_test(a_forehand_mirrors_a_backhand),
        cmocka_unit_test(less_turn_and_more_fade_each_go_further_left),
        cmocka_unit_test(wind_follows_its_height_profile),
        cmocka_unit_test(wind_circles_a_planet),
        cmocka_unit_test(a_wind_zone_acts_only_on_a_disc_inside_it),
        cmocka_unit_test(a_drive_follows_a_cube_over_its_edge),
        cmocka_unit_test(a_disc_falls_in_a_pit_that_is_dug_into_a_cubes_core),
        cmocka_unit_test(a_disc_and_the_player_have_the_same_up_altitude_and_gravity),
        cmocka_unit_test(many_throws_cross_to_a_moon_and_none_is_lost),
        cmocka_unit_test(every_throw_on_a_light_moon_comes_down),
        cmocka_unit_test(the_wildest_disc_that_a_level_can_define_stays_finite),
        cmocka_unit_test(each_lane_of_a_batch_has_the_bits_of_a_single_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
