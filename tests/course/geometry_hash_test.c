/* The geometry that a level's text yields is part of the level format. Levels that people have
 * made, and the tracks of their replays, stay true only while these hashes do: never renew them. A
 * new way to shape ground needs a new key. */
#include "course/query.h"
#include "support/fixture.h"
#include "support/test.h"

static const char LEVEL[] =
    "planets:\n"
    "- {radius: 40, hills: {height: 4, size: 25, seed: 7}}\n"
    "- {name: die, radius: 14, roundness: 0.3, above: {lat: 20, lon: 50}, gap: 20, hills: {height: "
    "1}}\n"
    "tee: {lat: 0, lon: 0, facing: 90}\n"
    "basket: {planet: die, lat: 30, lon: 10}\n"
    "terrain:\n"
    "- {shape: mound, lat: 30, lon: 40}\n"
    "- {shape: crater, lat: -30, lon: 130}\n"
    "- {shape: plateau, lat: 80, lon: 200}\n"
    "patches: [{surface: ice, lat: 0, lon: 250}]\n"
    "water:\n"
    "- {shape: sea, altitude: -2}\n"
    "- {shape: pond, from: tee, bearing: 80, distance: 25}\n"
    "- {shape: box, lat: -50, lon: 0, facing: 20, size: [4, 6, 8]}\n"
    "platforms:\n"
    "- {name: deck, shape: ramp, lat: 10, lon: -40, facing: 30, size: [5, 12, 3]}\n"
    "- {shape: cylinder, on: deck, bearing: 30, distance: 3}\n"
    "- {lat: 0, lon: 180, lift: 3, move: {bearing: 45, distance: 20, rise: 4, phase: 0.3, spin: "
    "25}}\n"
    "pads: [{lat: -10, lon: 10, target: deck}, {lat: 20, lon: 50, target: basket}]\n"
    "scatter: [{what: tree, count: 60}, {what: rock, count: 20, from: tee, radius: 30, seed: 3}]\n";

static void mix(uint64_t *hash, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        *hash = (*hash ^ bits) * 0x100000001B3U;
    }
}

static void mix_pose(uint64_t *hash, const Pose *pose) {
    mix(hash, pose->position.raw, 3);
    mix(hash, pose->forward.raw, 3);
    mix(hash, pose->up.raw, 3);
}

TEST(the_ground_never_changes) {
    const Course *course = fixture_course("%s", LEVEL);
    uint64_t hash = 0;
    for (int planet = 0; planet < course->planet_count; planet++) {
        const Terrain *terrain = &course->planets[planet].terrain;
        mix(&hash, course->planets[planet].center.raw, 3);
        for (int i = 0; i < cube_vertex_count(terrain->cells); i++) {
            mix(&hash, terrain->vertices[i].raw, 3);
            mix(&hash, &(float){terrain->surfaces[i]}, 1);
        }
    }
    assert_int_equal(hash, 0x2ECDE1CEB38C8419U);
}

TEST(solids_and_their_paths_never_change) {
    const Course *course = fixture_course("%s", LEVEL);
    uint64_t hash = 0;
    for (Moment moment = {0}; moment.tick < 1000; moment.tick += 97) {
        for (int i = 0; i < course->solid_count; i++) {
            Body body;
            course_body(course, &moment, i, &body);
            mix_pose(&hash, &body.pose);
            mix(&hash, (float[]){body.half.x, body.half.y, body.height, body.footing}, 4);
        }
    }
    assert_int_equal(hash, 0x25A4ABEA7BE2E9B4U);
}

TEST(water_and_the_arcs_of_pads_never_change) {
    const Course *course = fixture_course("%s", LEVEL);
    uint64_t hash = 0;
    for (int i = 0; i < course->water_count; i++) {
        const Water *water = &course->waters[i];
        mix_pose(&hash, &water->axes);
        mix(&hash, (float[]){water->top, water->spread.x, water->spread.y}, 3);
    }
    for (int i = 0; i < course->pad_count; i++) {
        vec3s point = arc_point(&course->pads[i].arc, 0.3F);
        mix(&hash, point.raw, 3);
    }
    assert_int_equal(hash, 0x83DFBECB4D11F131U);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_never_changes),
        cmocka_unit_test(solids_and_their_paths_never_change),
        cmocka_unit_test(water_and_the_arcs_of_pads_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
