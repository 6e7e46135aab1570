#include "base/random.h"
#include "editing.h"

#include <stdlib.h>

#define HOLE                                                                                  \
    "format: 1\nname: Test\npar: 3\nbag: putter\nplanets:\n  - {radius: 60, resolution: 8}\n" \
    "tee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"

static Workbench bench;

static void start(const char *objects) {
    workbench_close(&bench);
    open_bench(&bench, new_level(arena_format(&arena, HOLE "%s", objects)));
}

static Piece named(const char *name) {
    int object = level_find(bench.settled->course->level, name);
    assert_int_not_equal(object, NONE);
    return begin(&bench, object);
}

/* The text after the part that every test starts with. */
static const char *objects_after(const Piece *piece) {
    const char *text = finish(&bench, piece);
    assert_memory_equal(text, HOLE, strlen(HOLE));
    return text + strlen(HOLE);
}

static Piece typed(Piece piece, const char *key, const char *text) {
    Properties all = properties_of(&piece);
    for (int i = 0; i < all.count; i++) {
        if (strcmp(all.items[i].key, key) != 0) continue;
        property_set(&piece, &all.items[i], text);
        return piece;
    }
    fail_msg("there is no field %s", key);
    return piece;
}

static const char *type(const char *name, const char *key, const char *text) {
    Piece piece = typed(named(name), key, text);
    return objects_after(&piece);
}

TEST(a_move_keeps_the_way_that_a_place_is_written) {
    start("trees: [{name: a, lat: 10.00, lon: 200}, {name: b, from: tee, distance: 5}]");
    Piece piece = named("a");
    arrange_move(&piece, (Spot){0, compass_direction(10, -150), NONE});
    assert_contains(objects_after(&piece), "{name: a, lat: 10.00, lon: 210}");
    piece = named("b");
    arrange_move(&piece, (Spot){0, compass_direction(0, -30), NONE});
    assert_contains(objects_after(&piece), "{name: b, from: tee, distance: 31.4, bearing: 270}");
}

TEST(a_moved_object_ends_where_it_was_put) {
    start("markers: [{name: pole, lat: 90, lon: 40}]\n"
          "trees: [{name: a, lat: 0, lon: 0}, {name: b, from: basket}, {name: c, from: pole}]");
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Piece piece = begin(&bench, 3 + round % 3);
        vec3s direction = random_direction(&random);
        arrange_move(&piece, (Spot){0, direction, NONE});
        finish(&bench, &piece);
        assert_below(
            60 * vec3_angle(bench.settled->course->sites[piece.index].direction, direction), 0.1);
    }
}

TEST(an_object_steps_on_to_a_platform_and_off_it) {
    start("platforms: [{lat: 0, lon: 30}]\nstars: [{name: s, lat: 5, lon: 5}]");
    Piece piece = named("s");
    arrange_move(&piece, (Spot){0, compass_direction(1, 30), 3});
    assert_string_equal(objects_after(&piece),
                        "platforms: [{lat: 0, lon: 30, name: platform}]\nstars: [{name: s, on: "
                        "platform, distance: 1}]");
    piece = named("s");
    arrange_move(&piece, (Spot){0, compass_direction(0, 9), NONE});
    assert_contains(objects_after(&piece), "stars: [{name: s, lat: 0, lon: 9}]");
}

TEST(turning_resizing_and_lifting_write_round_numbers) {
    start("platforms: [{name: p, lat: 0, lon: 30}]");
    Piece piece = named("p");
    arrange_turn(&piece, -14.8F, 1);
    arrange_scale(&piece, 1.21F);
    arrange_lift(&piece, 0.72F, 0.1F);
    assert_contains(objects_after(&piece), "facing: 345, size: [4.8, 4.8, 2.4], lift: 0.7}");
    piece = named("p");
    arrange_lift(&piece, -0.7F, 0.1F);
    assert_contains(objects_after(&piece), "2.4]}");
}

TEST(every_preset_can_be_added_duplicated_and_deleted) {
    for (const Preset *preset = PRESETS; preset->label; preset++) {
        start("");
        Piece piece = begin(&bench, NONE);
        Item item = roster_add(&piece, preset, (Spot){0, compass_direction(30, 30), NONE});
        const char *added = arena_format(&arena, "%s", finish(&bench, &piece));

        piece = begin(&bench, item_object(bench.settled->course->level, item));
        assert_int_equal(piece.object->kind, preset->kind);
        Item copy = roster_duplicate(&piece, VEC3(0, 0, 5));
        assert_string_not_equal(finish(&bench, &piece), added);

        piece = begin(&bench, item_object(bench.settled->course->level, copy));
        roster_delete(&piece);
        assert_string_equal(finish(&bench, &piece), added);
    }
}

TEST(every_kind_that_has_a_list_has_a_preset) {
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        const Preset *preset = PRESETS;
        while (preset->label && preset->kind != kind) preset++;
        assert_int_equal(preset->label != NULL, format_field_of(kind)->item != NULL);
    }
}

TEST(a_new_sea_has_no_lat_or_lon) {
    const Preset *sea = PRESETS;
    while (!sea->covers_planet) sea++;
    start("");
    Piece level = begin(&bench, NONE);
    roster_add(&level, sea, (Spot){0, compass_direction(30, 30), NONE});
    assert_contains(objects_after(&level), "- {shape: sea, altitude: 0.3}");
}

TEST(deleting_frees_what_stood_on_it_and_keeps_targets_whole) {
    start("platforms: [{name: p, lat: 0, lon: 30}, {name: q, lat: 9, lon: 9}]\nstars: [{on: p}]\n"
          "switches: [{lat: 5, lon: 5, target: [p, q]}]");
    Piece piece = named("p");
    roster_delete(&piece);
    assert_string_equal(objects_after(&piece),
                        "platforms: [{name: q, lat: 9, lon: 9}]\nstars: [{lat: 0, lon: 30}]\n"
                        "switches: [{lat: 5, lon: 5, target: [q]}]");
    const char *const REFUSALS[] = {"the tee on line 7 needs this planet", "exactly one tee",
                                    "exactly one basket", "the switch on line 11 needs"};
    for (int i = 0; i < COUNT_OF(REFUSALS); i++) {
        piece = begin(&bench, i);
        roster_delete(&piece);
        assert_true(piece.edit->failed);
        assert_contains(piece.edit->error.message, REFUSALS[i]);
    }
}

TEST(references_follow_a_new_name) {
    start("gates: [{name: g, lat: 0, lon: 30, size: [1, 1, 1]}]\nswitches: [{from: G, target: g}]");
    assert_string_equal(type("g", "name", "la porte, #1"),
                        "gates: [{name: \"la porte, #1\", lat: 0, lon: 30, size: [1, 1, 1]}]\n"
                        "switches: [{from: \"la porte, #1\", target: \"la porte, #1\"}]");
}

static const char *repeated(const char *text, int count) {
    size_t size = strlen(text);
    char *all = ARENA_NEW(&arena, char, size *(size_t)count + 1);
    for (int i = 0; i < count; i++) memcpy(all + size * (size_t)i, text, size + 1);
    return all;
}

TEST(a_long_level_refuses_an_edit_that_would_read_it_hundreds_of_times) {
    start(arena_format(&arena, "rocks:\n- {name: r, lat: 9, lon: 9}\n%s%s",
                       repeated("- {from: r}\n", 100), repeated("#\n", 400000)));
    Piece piece = named("r");
    roster_delete(&piece);
    assert_true(piece.edit->failed);
    assert_contains(piece.edit->error.message, "change it in a text editor");
}

TEST(a_vast_heap_of_merges_is_shown_as_the_keys_that_it_comes_to) {
    start(arena_format(&arena, "discs: [{%s name: d, <<: [&a {numbers: [3, 3, 0, 1]}%s]}]",
                       repeated("<<: [],", 60000), repeated(",*a", 100000)));
    Piece level = begin(&bench, NONE);
    assert_string_equal(edit_spell(level.edit, piece_node(&level, "discs")),
                        "[{name: d, numbers: [3, 3, 0, 1]}]");
}

TEST(what_must_change_with_a_field_does) {
    start("water: [{name: w, shape: pond, lat: 0, lon: 30, radius: 5}]");
    assert_contains(type("w", "shape", "box"), "{name: w, shape: box, lat: 0, lon: 30}");
    assert_contains(type("w", "size/2", "9"), "lon: 30, size: [4, 4, 9]}");
    assert_contains(type("w", "size/0", "7"), "size: [7, 4, 9]}");
    assert_contains(type("w", "size/0", ""), "size: [4, 4, 9]}");
    assert_contains(type("w", "from", "tee"),
                    "size: [4, 4, 9], from: tee, bearing: 90, distance: 31.4}");
    assert_contains(type("w", "from", ""), "size: [4, 4, 9], lat: 0, lon: 30}");

    start("scatter: [{name: s}]");
    assert_contains(type("s", "radius", "9"), "{name: s, radius: 9, lat: 0, lon: 0}");
    assert_contains(type("s", "radius", ""), "{name: s}");

    start("pads: [{name: p, kind: bounce, lat: 0, lon: 9}]");
    assert_contains(type("p", "target", "basket"), "{name: p, lat: 0, lon: 9, target: basket}");
}

TEST(a_moon_changes_between_above_and_center) {
    start("");
    Piece piece = begin(&bench, NONE);
    roster_add(&piece, &(Preset){"", "radius: 10, gap: 20", OBJECT_PLANET, .name = "moon"},
               (Spot){0, VEC3(0, 0, 1), NONE});
    finish(&bench, &piece);
    piece = typed(named("moon"), "center/0", "7");
    assert_contains(finish(&bench, &piece), "{name: moon, radius: 10, center: [7, 0, 89]}");
    piece = typed(named("moon"), "above/from", "basket");
    assert_contains(finish(&bench, &piece), "{name: moon, radius: 10, above: {from: basket}}");
}

static int change_each_number(int object) {
    Piece first = begin(&bench, object);
    Properties all = properties_of(&first);
    int changed = 0;
    for (const Property *property = all.items; property < all.items + all.count; property++) {
        const Field *field = property->field;
        if (field->type > VALUE_INTEGER || strcmp(field->key, "resolution") == 0) continue;
        const char *text =
            arena_format(&arena, "%g", field->least <= 11 && field->most >= 11 ? 11 : field->most);
        Piece piece = typed(begin(&bench, object), property->key, text);
        finish(&bench, &piece);
        piece = begin(&bench, object);
        assert_near(piece_number(&piece, property->key), strtod(text, NULL), 0);
        changed++;
        if (strcmp(text, property->value) != 0) workbench_undo(&bench);
    }
    return changed;
}

TEST(every_number_that_is_shown_can_be_changed) {
    start("");
    int changed = change_each_number(NONE);
    for (const Preset *preset = PRESETS; preset->label; preset++) {
        start("");
        Piece level = begin(&bench, NONE);
        Item item = roster_add(&level, preset, (Spot){0, compass_direction(30, 30), NONE});
        finish(&bench, &level);
        changed += change_each_number(item_object(bench.settled->course->level, item));
    }
    assert_above(changed, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_keeps_the_way_that_a_place_is_written),
        cmocka_unit_test(a_moved_object_ends_where_it_was_put),
        cmocka_unit_test(an_object_steps_on_to_a_platform_and_off_it),
        cmocka_unit_test(turning_resizing_and_lifting_write_round_numbers),
        cmocka_unit_test(every_preset_can_be_added_duplicated_and_deleted),
        cmocka_unit_test(every_kind_that_has_a_list_has_a_preset),
        cmocka_unit_test(a_new_sea_has_no_lat_or_lon),
        cmocka_unit_test(deleting_frees_what_stood_on_it_and_keeps_targets_whole),
        cmocka_unit_test(references_follow_a_new_name),
        cmocka_unit_test(a_long_level_refuses_an_edit_that_would_read_it_hundreds_of_times),
        cmocka_unit_test(a_vast_heap_of_merges_is_shown_as_the_keys_that_it_comes_to),
        cmocka_unit_test(what_must_change_with_a_field_does),
        cmocka_unit_test(a_moon_changes_between_above_and_center),
        cmocka_unit_test(every_number_that_is_shown_can_be_changed),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    workbench_close(&bench);
    return failures;
}
