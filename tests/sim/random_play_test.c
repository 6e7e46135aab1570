/* Seeded random input on a crowded course, checking after every tick what must always hold. */
#include "base/random.h"
#include "course/query.h"
#include "support/drive.h"
#include "support/fixture.h"
#include "support/test.h"

static const char PLACE[] = "lat: %.1f, lon: %.1f, facing: %.0f, lift: %.2f";

static const char *random_place(Arena *arena, Random *random) {
    double lat = (double)random_between(random, -80, 80),
           lon = (double)random_between(random, 20, 340);
    double facing = (double)random_between(random, 0, 360);
    double lift = (double)glm_max(0, random_between(random, -4, 3));
    return arena_format(arena, PLACE, lat, lon, facing, lift);
}

static const char *random_platform(Arena *arena, Random *random) {
    const char *place = random_place(arena, random);
    double size[3];
    for (int i = 0; i < 3; i++)
        size[i] = (double)glm_pow2(random_between(random, 0.25F, i == 2 ? 1.8F : 2.6F));
    const char *const moves[] = {"distance: 9, seconds: 1.5", "rise: -3, seconds: 1", "rise: 4",
                                 "spin: 120"};
    int move = random_below(random, 3 * COUNT_OF(moves)), shape = random_below(random, 3);
    const char *form =
        shape == 0
            ? arena_format(arena, "shape: cylinder, radius: %g, height: %g", size[0], size[2])
            : arena_format(arena, "shape: %s, size: [%g, %g, %g]", shape == 1 ? "box" : "ramp",
                           size[0], size[1], size[2]);
    return arena_format(arena, "- {%s, %s, move: {%s}}\n", form, place,
                        move < COUNT_OF(moves) ? moves[move] : "pause: 1");
}

static const Course *crowded_course(Random *random) {
    Arena arena = {0};
    const char *platforms = "";
    for (int i = 0; i < 90; i++)
        platforms = arena_format(&arena, "%s%s", platforms, random_platform(&arena, random));
    int seed = random_below(random, 1000);
    const Course *course = fixture_course(
        "planets:\n- {radius: 18, roundness: %s, hills: {height: %d, size: 12, seed: %d}}\n"
        "- {name: moon, radius: 10, gravity: 3, above: {lat: 0, lon: 90}, gap: 16}\n"
        "tee: {lat: 0, lon: 0}\nbasket: {lat: 20, lon: 0}\n"
        "terrain: [{shape: plateau, lat: 30, lon: 200, radius: 5, height: 5, edge: 0.5},"
        " {shape: crater, lat: -40, lon: 120, radius: 4, height: 6}]\n"
        "scatter: [{what: tree, count: 30}, {what: rock, count: 40}]\n"
        "water: [{shape: sea, altitude: -1}, {shape: box, lat: 0, lon: 300, size: [5, 5, 9]},"
        " {shape: pond, lat: 60, lon: 90, radius: 3, hazard: true}]\n"
        "pads: [{lat: 0, lon: 90, height: 14}, {lat: -20, lon: 40, target: basket},"
        " {planet: moon, lat: 0, lon: 0, target: tee}]\n"
        "wind_zones: [{lat: 50, lon: 300, size: [6, 6, 9], wind: {speed: 20, rise: 9}}]\n"
        "gates: [{name: door, lat: 0, lon: 160, size: [8, 1, 3]}]\n"
        "switches: [{lat: 6, lon: 160, target: door, seconds: 0.2, hold: 0.5}]\n"
        "platforms:\n%s",
        seed % 3 ? "1" : "0.2", seed % 5, seed, platforms);
    arena_free(&arena);
    return course;
}

static Command random_command(Random *random) {
    Command command = {.forward = STICK_FULL};
    if (random_below(random, 4) == 0) command.forward = (int8_t)(random_below(random, 256) - 128);
    command.right = (int8_t)(random_below(random, 256) - 128);
    command.turn = (int16_t)(random_below(random, 400) - 200);
    command.buttons =
        (uint8_t)(random_below(random, 16) | (random_below(random, 300) ? 0 : BUTTON_GIVE_UP));
    if (command.buttons & BUTTON_THROW) {
        command.throw.power = (int16_t)random_below(random, POWER_FULL);
        command.throw.pitch = (int16_t)(random_below(random, 2 * MAX_PITCH) - MAX_PITCH);
    }
    return command;
}

static void assert_finite(const World *world) {
    for (const StateTable *table = WORLD_TABLES; table->name; table++) {
        for (const StateField *field = table->fields; field->name; field++) {
            const float *values =
                (const void *)((const char *)world + table->offset + field->offset);
            for (size_t i = 0; field->type == STATE_FLOAT && i < field->size / sizeof(float); i++) {
                if (!isfinite(values[i])) fail_msg("%s.%s is not finite", table->name, field->name);
            }
        }
    }
}

static void assert_in_the_open(const Drive *drive) {
    const Player *player = &drive->world.player;
    vec3s up = planet_up(&drive->course->planets[player->planet], player->position);
    const float heights[] = {0, 0.3F, WAIST_HEIGHT, PLAYER_HEIGHT - PLAYER_RADIUS};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Contact contact;
        vec3s point = vec3_step(player->position, up, heights[i]);
        if (course_nearest(drive->course, &drive->world.moment, point, -0.01F, BLOCKS_PLAYER,
                           &contact)) {
            fail_msg("tick %d: %g m up the body is %g m inside solid %d", drive->world.moment.tick,
                     (double)heights[i], (double)-contact.distance, contact.solid);
        }
    }
}

TEST(a_million_ticks_never_put_the_player_inside_anything) {
    int seen[EVENT_KIND_COUNT] = {0};
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        Drive drive = drive_start(crowded_course(&random));
        Command command = STAND;
        for (int tick = 0; tick < 50000; tick++) {
            if (random_below(&random, 40) == 0) command = random_command(&random);
            drive_tick(&drive, command);
            assert_finite(&drive.world);
            assert_in_the_open(&drive);
        }
        for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) seen[kind] += drive.seen[kind];
    }
    /* The play really got about. */
    const EventKind expected[] = {EVENT_JUMP,   EVENT_SPLASH, EVENT_PAD,
                                  EVENT_SWITCH, EVENT_RESCUE, EVENT_THROW};
    for (int i = 0; i < COUNT_OF(expected); i++) assert_above(seen[expected[i]], 10);
}

TEST(the_state_tables_leave_out_nothing_but_padding) {
    bool listed[sizeof(World)] = {false};
    for (const StateTable *table = WORLD_TABLES; table->name; table++) {
        for (const StateField *field = table->fields; field->name; field++) {
            memset(listed + table->offset + field->offset, true, field->size);
        }
    }
    /* Padding only ever follows a flag, within the same four bytes. */
    for (size_t word = 0; word < sizeof(World); word += 4) assert_true(listed[word]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_million_ticks_never_put_the_player_inside_anything),
        cmocka_unit_test(the_state_tables_leave_out_nothing_but_padding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
