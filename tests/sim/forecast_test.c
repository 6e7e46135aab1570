#include "base/random.h"
#include "sim/forecast.h"
#include "sim/offer.h"
#include "sim/scout.h"
#include "support/fixture.h"
#include "support/test.h"
#include "support/throwing.h"

static Throw random_throw(Random *random) {
    int disc = random_below(random, DISC_COUNT);
    float power = random_between(random, 0.2F, 1);
    float pitch = random_between(random, -10, 45);
    return throwing(disc, power, pitch, random_between(random, -40, 40));
}

/* Makes the throw in the game itself. */
static vec3s first_contact(World world, const Course *course, int16_t turn, Throw throw) {
    Command command = {.turn = turn, .buttons = BUTTON_THROW, .throw = throw};
    for (;; command = (Command){0}) {
        Events events;
        world_step(&world, course, command, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            bool touches = event->kind == EVENT_SPLASH || event->kind == EVENT_PAD ||
                           (event->kind >= EVENT_SKIP && event->kind <= EVENT_CAGE);
            if (touches) return event->position;
        }
        if (world.disc.state != DISC_FLYING) return world.disc.flight.position;
    }
}

static void assert_forecasts_come_true(const Course *course, GuidelineMode mode) {
    Random random = {5};
    World world = world_start(course);
    for (int i = 0; i < 400; i++) {
        world.moment.tick = random_below(&random, 1000);
        int16_t turn = turn_from_angle(random_between(&random, -3, 3));
        Throw throw = random_throw(&random);
        Forecast forecast;
        forecast_throw(&forecast, &world, course, turn, throw, mode);
        vec3s contact = first_contact(world, course, turn, throw);
        assert_below(glms_vec3_distance(forecast.landing, contact), 0.001);
        assert_below(glms_vec3_distance(forecast.points[forecast.point_count - 1], contact), 0.001);
        assert_below(glms_vec3_distance(arc_point(&forecast.arc, 1), contact), 0.01);
        assert_between(forecast.scatter, 0, 10);
    }
}

TEST(the_flight_ends_at_the_first_contact_of_the_throw_that_is_then_made) {
    assert_forecasts_come_true(fixture_course(CROWDED_HOLE), GUIDELINE_FLIGHT);
}

TEST(so_does_the_parabola_in_calm_air_over_open_ground) {
    assert_forecasts_come_true(
        fixture_course("planets: [{radius: 80, hills: {height: 4, size: 25}}]\n" OPEN_TEE
                       "water: [{shape: pond, lat: 0, lon: 20, radius: 14, depth: 2}]"),
        GUIDELINE_PARABOLA);
}

static Forecast parabola_on(const Course *course, Throw throw) {
    World world = world_start(course);
    Forecast forecast;
    forecast_throw(&forecast, &world, course, 0, throw, GUIDELINE_PARABOLA);
    return forecast;
}

TEST(the_parabola_ignores_wind_trees_and_walls_but_lands_on_a_platform) {
    Throw throw = throwing(PUTTER, 1, 14, 3);
    vec3s open = parabola_on(fixture_course(OPEN_FIELD), throw).landing;
    const Course *hindered = fixture_course(
        OPEN_FIELD "wind: {bearing: 0, speed: 6}\ntrees: [{lat: 0, lon: 8, height: 5}]\n"
                   "platforms: [{shape: box, lat: 0, lon: 16, size: [5, 5, 9]}]");
    assert_below(glms_vec3_distance(parabola_on(hindered, throw).landing, open), 0.001);
    const Course *raised =
        fixture_course(OPEN_FIELD "platforms: [{shape: box, lat: 0, lon: 27, size: [9, 9, 1]}]");
    assert_above(planet_altitude(&raised->planets[0], parabola_on(raised, throw).landing), 1);
}

TEST(the_parabola_is_as_high_as_the_flight_and_goes_its_way_round) {
    const int radii[] = {10, 20, 60};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        const Course *course = fixture_course("planets: [{radius: %d}]\n" OPEN_TEE, radii[i]);
        const Planet *planet = &course->planets[0];
        Forecast forecast = parabola_on(course, throwing_plainly(course, DRIVER, 1));
        float flight_apex = 0, arc_apex = 0;
        for (int k = 0; k < forecast.point_count; k++) {
            vec3s on_arc = arc_point(&forecast.arc, (float)k / (float)(forecast.point_count - 1));
            flight_apex = fmaxf(flight_apex, planet_altitude(planet, forecast.points[k]));
            arc_apex = fmaxf(arc_apex, planet_altitude(planet, on_arc));
        }
        assert_near(arc_apex, flight_apex, 0.02);
        assert_between(forecast.carry, 65, 100);
        assert_above(arc_point(&forecast.arc, 0.05F).y, 3);
    }
}

TEST(the_ring_is_as_wide_as_a_mistimed_release_scatters) {
    const Course *course = fixture_course(OPEN_FIELD);
    for (int disc = 0; disc < DISC_COUNT; disc++) {
        vec3s weak = thrown_from_tee(course, throwing_plainly(course, disc, 0.78F)).first_contact;
        vec3s strong = thrown_from_tee(course, throwing_plainly(course, disc, 0.82F)).first_contact;
        float scatter = parabola_on(course, throwing_plainly(course, disc, 0.8F)).scatter;
        assert_near(scatter / glms_vec3_distance(weak, strong), 0.5, 0.08);
    }
}

TEST(a_putts_guideline_ends_at_the_chains) {
    const Course *course =
        fixture_course("planets: [{radius: 60}]\nwind: {bearing: 0, speed: 4}\n"
                       "tee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 0, lon: 9}");
    World world = world_start(course);
    Offer offer = offer_throw(&world, course, NONE, HAND_BACKHAND);
    Forecast forecast;
    forecast_throw(&forecast, &world, course, offer.turn, offer.throw, GUIDELINE_PARABOLA);
    assert_true(forecast.at_chains);
}

TEST(a_scout_is_exact_at_one_tick_a_stride_and_near_at_four) {
    enum { COUNT = 21 };
    const Course *course = fixture_course(OPEN_FIELD "wind: {bearing: 10, speed: 3}");
    World world = world_start(course);
    Flight launches[COUNT];
    Landing exact[COUNT], rough[COUNT];
    for (int i = 0; i < COUNT; i++) {
        launches[i] = thrown_start(&world, course, 0, throwing(DRIVER, 1, (float)i, 0)).body.flight;
    }
    scout_flights(&(Scout){course, world.moment, 1}, &course->bag[DRIVER], launches, COUNT, exact);
    scout_flights(&(Scout){course, world.moment, 4}, &course->bag[DRIVER], launches, COUNT, rough);
    for (int i = 0; i < COUNT; i++) {
        vec3s contact = thrown_from_tee(course, throwing(DRIVER, 1, (float)i, 0)).first_contact;
        assert_memory_equal(&exact[i].touch.center, &contact, sizeof contact);
        assert_below(glms_vec3_distance(rough[i].touch.center, contact), 0.15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_flight_ends_at_the_first_contact_of_the_throw_that_is_then_made),
        cmocka_unit_test(so_does_the_parabola_in_calm_air_over_open_ground),
        cmocka_unit_test(the_parabola_ignores_wind_trees_and_walls_but_lands_on_a_platform),
        cmocka_unit_test(the_parabola_is_as_high_as_the_flight_and_goes_its_way_round),
        cmocka_unit_test(the_ring_is_as_wide_as_a_mistimed_release_scatters),
        cmocka_unit_test(a_putts_guideline_ends_at_the_chains),
        cmocka_unit_test(a_scout_is_exact_at_one_tick_a_stride_and_near_at_four),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
