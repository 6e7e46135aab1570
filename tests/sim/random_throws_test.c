/* Ten thousand seeded throws of every kind, checked at every tick. */
#include "base/random.h"
#include "course/query.h"
#include "sim/touch.h"
#include "support/fixture.h"
#include "support/test.h"
#include "support/throwing.h"

enum { FLAT_THROWS = 4000, WALLED_THROWS = 2000, CROWDED_THROWS = 4000 };

/* One in eight each is straight up, upside down, and without spin. */
static Thrown random_throw(Random *random, const Course *course, const World *world) {
    int oddity = random_below(random, 8);
    int disc = random_below(random, DISC_COUNT);
    float power = random_between(random, 0, 1.2F);
    float pitch = oddity == 0 ? 90 : random_between(random, -1, 1);
    if (oddity != 0) pitch *= 90 * fabsf(pitch);
    float hyzer = oddity == 1 ? 180 : random_between(random, -100, 100);
    Throw throw = throwing(disc, power, pitch, hyzer);
    throw.hand = (uint8_t)random_below(random, 2);
    Thrown thrown = thrown_start(world, course,
                                 (int16_t)(random_below(random, TURN_FULL) - TURN_FULL / 2), throw);
    if (oddity == 2) thrown.body.flight.spin = 0;
    thrown.moment.tick = 1 + random_below(random, 2000);
    return thrown;
}

static void assert_sound(const Flight *flight) {
    assert_below(glms_vec3_norm2(flight->position) + glms_vec3_norm2(flight->velocity) +
                     fabsf(flight->spin),
                 1e7);
    assert_near(glms_vec3_norm2(flight->normal), 1, 1e-3);
}

TEST(no_throw_gains_energy_in_calm_air_on_flat_ground) {
    const Course *course =
        fixture_course(FLAT_FIELD "patches: [{surface: ice, lat: 0, lon: 11, radius: 80}]");
    const Sky sky = sky_of_course(course);
    World world = world_start(course);
    Random random = {1};
    for (int i = 0; i < FLAT_THROWS; i++) {
        Thrown thrown = random_throw(&random, course, &world);
        const Flight *flight = &thrown.body.flight;
        float least = FLT_MAX, spin = fabsf(flight->spin);
        do {
            assert_sound(flight);
            float height = flight->position.x - 500;
            float energy =
                glms_vec3_norm2(flight->velocity) / 2 + 9.81F * height * 500 / (500 + height);
            assert_above(height, 0.03);
            assert_below(energy, least + 0.06F); /* J/kg: a sliding disc is held 4 mm clear */
            assert_below(fabsf(flight->spin), spin);
            least = fminf(least, energy);
        } while (thrown_step(&thrown, course) && thrown.body.ticks < ticks_in(sky.patience));
    }
}

TEST(no_throw_gets_out_of_a_room_with_thin_walls) {
    const Course *course = fixture_course(
        FLAT_FIELD "platforms:\n"
                   "  - {shape: box, from: tee, bearing: 0, distance: 4, size: [9, 0.1, 5]}\n"
                   "  - {shape: box, from: tee, bearing: 180, distance: 4, size: [9, 0.1, 5]}\n"
                   "  - {shape: box, from: tee, bearing: 90, distance: 4, size: [0.1, 9, 5]}\n"
                   "  - {shape: box, from: tee, bearing: 270, distance: 4, size: [0.1, 9, 5]}\n"
                   "  - {shape: box, lat: 0, lon: 0, lift: 4, size: [9, 9, 0.1]}\n");
    World world = world_start(course);
    Random random = {2};
    for (int i = 0; i < WALLED_THROWS; i++) {
        Thrown thrown = random_throw(&random, course, &world);
        const Flight *flight = &thrown.body.flight;
        while (thrown_step(&thrown, course)) {
            assert_sound(flight);
            assert_between(flight->position.x, 500, 504);
            assert_below(fmaxf(fabsf(flight->position.y), fabsf(flight->position.z)), 4);
        }
        assert_int_equal(thrown.body.state, DISC_RESTING);
    }
}

TEST(every_throw_on_a_crowded_course_ends_in_time_and_inside_nothing) {
    const Course *course = fixture_course(CROWDED_HOLE);
    World world = world_start(course);
    Random random = {3};
    int counts[EVENT_KIND_COUNT] = {0};
    for (int i = 0; i < CROWDED_THROWS; i++) {
        Thrown thrown = random_throw(&random, course, &world);
        const Flight *flight = &thrown.body.flight;
        thrown.moment.pressed[0] = i % 2 ? thrown.moment.tick : 0;
        Contact contact;
        while (thrown_step(&thrown, course)) {
            assert_sound(flight);
            if (thrown.body.ticks % 8 == 0) {
                assert_false(course_nearest(course, &thrown.moment, flight->position, 0,
                                            ROLE_ROCK | ROLE_TRUNK, &contact));
            }
        }
        assert_int_not_equal(thrown.fate, FATE_LOST);
        assert_false(
            course_nearest(course, &thrown.moment, flight->position, 0.02F, HOLDS_DISC, &contact));
        for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) counts[kind] += thrown.counts[kind];
    }
    for (int kind = EVENT_SKIP; kind <= EVENT_REST; kind++) {
        if (counts[kind] == 0) fail_msg("no throw made the event %s", event_name((EventKind)kind));
    }
    assert_above(counts[EVENT_PAD], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_throw_gains_energy_in_calm_air_on_flat_ground),
        cmocka_unit_test(no_throw_gets_out_of_a_room_with_thin_walls),
        cmocka_unit_test(every_throw_on_a_crowded_course_ends_in_time_and_inside_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
