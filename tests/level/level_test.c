#include "base/file.h"
#include "base/random.h"
#include "level/format.h"
#include "level/text.h"
#include "support/test.h"

#include <string.h>

#define HEAD "format: 1\nname: Test\npar: 3\n"
#define HOLE \
    HEAD "planets: [{name: home, radius: 60}]\ntee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 70}\n"
#define HERE "lat: 0, lon: 0"

static Arena arena;
static Diagnostics faults;

static const Level *parse_bytes(Bytes text) {
    LevelSource source;
    Error error;
    assert_true(level_read(&arena, TESTS_FOLDER "/runs/pond.yaml", &source, &error));
    source.text = text;
    faults = (Diagnostics){&arena, "test.yaml", text};
    return level_parse(&arena, source, &faults);
}

static const Level *parse(const char *text) {
    return parse_bytes(bytes_of(text));
}

static const Level *sound(const char *text) {
    const Level *level = parse(text);
    diagnostics_print(&faults, stderr);
    assert_non_null(level);
    return level;
}

static const char *printed(void) {
    static char text[1 << 20];
    FILE *stream = fmemopen(text, sizeof text, "w");
    diagnostics_print(&faults, stream);
    fclose(stream);
    return text;
}

static void assert_only_fault(const char *text, const char *part) {
    assert_null(parse(text));
    assert_contains(printed(), part);
    if (faults.count != 1) fail_msg("%s", printed());
}

/* `count` lines, each with its number and the one after it. */
static const char *repeat(const char *before, const char *between, const char *after, int count) {
    char *text = ARENA_NEW(&arena, char, (size_t)count *(strlen(before) + strlen(after) + 40)),
         *end = text;
    for (int i = 0; i < count; i++) {
        end += between ? sprintf(end, "%s%d%s%d%s", before, i, between, i + 1, after)
                       : sprintf(end, "%s%s", before, after);
    }
    return text;
}

TEST(defaults_are_filled_in) {
    const Level *level = sound(HOLE "water: [{" HERE "}]\npads: [{" HERE ", target: basket}]");
    const PlanetSpec *planet = &level->objects[0].planet;
    assert_near(planet->gravity, 9.81, 1e-6);
    assert_near(planet->radius * PI / 2 / (float)(planet->resolution - 1), 1.5, 0.02);
    assert_near(level->objects[3].water.density, 1.65, 1e-6);
    assert_true(level->objects[3].water.surface);
    assert_int_equal(level->objects[4].pad.kind, PAD_LAUNCH);
    assert_int_equal(level->objects[4].pad.target.object, level->basket);
    assert_above(level->bag_count, 3);
}

TEST(keys_choices_and_names_match_in_any_case) {
    const Level *level =
        sound(HOLE "PLATFORMS: [{Name: Île Ωμέγα Ёж, Shape: RAMP, LAT: 1, Lon: 2}]\n"
                   "stars: [{ON: îLE ΩΜΈΓΑ ёЖ}]\nBag: [PUTTER]");
    assert_int_equal(level->objects[3].platform.shape, PLATFORM_RAMP);
    assert_int_equal(level->objects[4].place.on.object, 3);
    assert_int_equal(level_find(level, "Basket"), level->basket);
    assert_int_equal(level_find(level, "nothing"), NONE);
    assert_string_equal(level->bag[0].name, "putter");
}

TEST(a_byte_order_mark_crlf_and_utf16_change_nothing) {
    const char *marked = "\xEF\xBB\xBF"
                         "format: 1\r\nname: Étang 池\r\npar: 4\r\nplanets:\r\n  - radius: 30\r\n"
                         "tee: {" HERE "}\r\nbasket: {lat: 5, lon: 9}";
    Bytes text = bytes_of(marked);
    Bytes forms[] = {text, text_convert(&arena, text, "UTF-8", "UTF-16LE"),
                     text_convert(&arena, text, "UTF-8", "UTF-16BE")};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const Level *level = parse_bytes(forms[i]);
        assert_non_null(level);
        assert_string_equal(level->name, "Étang 池");
        assert_near(level->objects[level->basket].place.lon, 9, 0);
        assert_int_equal(level->objects[level->basket].mark.line, 7);
    }
}

TEST(a_fault_shows_its_place_its_line_and_a_hint) {
    const char *marked = "\xEF\xBB\xBF" HOLE "rocks: [{name: é, " HERE ", hieght: 2}]\r\n";
    Bytes text = bytes_of(marked);
    Bytes forms[] = {text, text_convert(&arena, text, "UTF-8", "UTF-16LE")};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_null(parse_bytes(forms[i]));
        assert_string_equal(
            printed(),
            "test.yaml:7:35: error: unknown key 'hieght' in this rock; did you mean 'height'?\n"
            "    7 | rocks: [{name: é, lat: 0, lon: 0, hieght: 2}]\n"
            "      |                                   ^\n");
    }
}

TEST(each_mistake_gives_one_fault_that_names_its_cause) {
    static const char *const CASES[][2] = {
        {"", "empty"},
        {"just words", "this is no level"},
        {"format: 2\nwarp: 9", "newer version"},
        {HOLE "PAR: 4", "'PAR' is repeated"},
        {HOLE "---\npar: 4", "second document"},
        {HOLE "trees:\n\t- {" HERE "}", "a tab in the indentation"},
        {HOLE "about: caf\xE9 au lait", "7:12: error: the file is neither UTF-8 nor UTF-16"},
        {HOLE "about: \"a\\0b\"", "zero byte"},
        {HOLE "trees: [{" HERE "}", "starts on line 7"},
        {HOLE "about:" NO_BREAK_SPACE "words\ntheme: moons", "7:7: error: a no-break space"},
        {HOLE "trees: [{lat:" NO_BREAK_SPACE "1, lon: 0}]", "no-break space"},
        {"```yaml\n" HOLE "```", "code fence"},
        {"#\xC2\x85%TAG !a! a\n---\n" HOLE, "1:2: error: an unseen Unicode line separator"},
        {HOLE "trees: [{true: tee}]", "out of 'on'"},
        {HOLE "trees: [*oak]", "needs an anchor"},
        {HOLE "trees: [{lat: 1,5, lon: 0}]", "decimal comma"},
        {HOLE "trees:\n- lat: 1,5\n  lon: 0", "decimal comma"},
        {HOLE "platforms: [{" HERE ", size: [4, 1,5, 1]}]", "decimal comma"},
        {HOLE "trees: [{lat:1, lon: 0}]", "space after the colon"},
        {HOLE "trees: [{latitude: 1, lon: 0}]", "did you mean 'lat'?"},
        {HOLE "trees: [{lat: 91, lon: 0}]", "expected -90 to 90"},
        {HOLE "trees: [{lat: .nan, lon: 0}]", "not a number"},
        {HOLE "trees: [{lat: 1e999, lon: 0}]", "too large"},
        {HOLE "trees: [{lat: , lon: 0}]", "lat has no value"},
        {HOLE "trees: [{lat: 1}]", "'lon' is missing"},
        {HOLE "trees: [{height: 1}]", "the place is missing"},
        {HOLE "trees: [{lat: 1, from: tee}]", "'lat' cannot go with 'from'"},
        {HOLE "trees: [{" HERE ", distance: 3}]", "count from another object"},
        {HOLE "trees: [{from: baskit}]", "did you mean 'basket'?"},
        {HOLE "trees: [{from: home}]", "is the planet on line 4"},
        {HOLE "trees: [{" HERE ", planet: tee}]", "expected a planet"},
        {HOLE "trees: [{name: a, from: b}, {name: b, on: a}]", "cycle"},
        {HOLE "trees: [{name: TEE, " HERE "}]", "the name 'TEE' is repeated"},
        {HOLE "trees: [{name: disc, " HERE "}]", "scripts use"},
        {HOLE "water: [{shape: lake, " HERE ", size: [1, 1, 1]}]", "expected pond, sea or box"},
        {HOLE "water: [{shape: sea, depth: 2}]", "'depth' does not apply"},
        {HOLE "scatter: [{count: 2.5}]", "whole number"},
        {HOLE "scatter: [{" HERE "}]", "needs a radius"},
        {HOLE "pads: [{" HERE ", kind: launch}]", "has no target"},
        {HOLE "hints: [{" HERE "}]", "shows nothing"},
        {HOLE "switches: [{" HERE "}]", "switch is missing 'target'"},
        {HOLE "switches: [{" HERE ", target: tee}]", "expected a gate"},
        {HOLE "bag: [puter]", "unknown disc 'puter'; the nearest is 'putter'"},
        {HOLE "discs: [{name: a}]", "exactly one of"},
        {HOLE "discs: [{name: a, table: [[5, 0, 0, 0], [1, 0, 0, 0]]}]", "alpha must rise"},
        {HEAD "planets: [{radius: 60}]\ntee: {" HERE "}", "missing 'basket'"},
        {HEAD "planets: [{radius: 60}, {radius: 10}]\ntee: {" HERE "}\nbasket: {" HERE "}",
         "'center' or 'above'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) assert_only_fault(CASES[i][0], CASES[i][1]);
}

TEST(all_faults_come_in_one_pass_in_the_order_of_the_file) {
    assert_null(parse("stars: [{from: nowhere}]\n" HOLE "bag: [anvil]\ntheme: desert"));
    diagnostics_sort(&faults);
    assert_int_equal(faults.count, 3);
    assert_contains(faults.items[0].message, "nowhere");
    assert_contains(faults.items[1].message, "anvil");
    assert_contains(faults.items[2].message, "desert");
}

TEST(printed_faults_hold_no_control_codes) {
    assert_null(parse(HOLE "theme: \"\\e[2J\\n\""));
    assert_contains(printed(), "theme cannot be ' [2J '");
    assert_null(parse(HOLE "theme: \"\\x9b2J\\xa9\""));
    assert_contains(printed(), "theme cannot be ' 2J©'");
}

TEST(aliases_and_merges_are_expanded) {
    const Level *level = sound(HOLE "platforms:\n- &step {" HERE ", size: &cube [2, 2, 2]}\n"
                                    "- {<<: *step, lon: 9}\n- {lat: 1, lon: 1, size: *cube}");
    assert_near(level->objects[4].place.lon, 9, 0);
    assert_near(level->objects[4].platform.size.z, 2, 0);
    assert_near(level->objects[5].platform.size.x, 2, 0);
}

TEST(a_level_can_replace_a_disc_and_add_its_own) {
    const Level *level =
        sound(HOLE "discs: [{name: Putter, coefficients: {lift: 0.2}}, "
                   "{name: lid, numbers: [3, 3, 0, 1], color: \"#FF0080\"}]\nbag: [lid, putter]");
    assert_int_equal(level->bag_count, 2);
    assert_string_equal(level->bag[0].title, "lid");
    assert_near(level->bag[0].color.z, 128 / 255.0, 1e-6);
    assert_int_equal(level->bag[1].model, DISC_BY_COEFFICIENTS);
    assert_near(level->bag[1].coefficients.lift_slope, 1.4, 1e-6);
}

TEST(a_chain_as_long_as_the_limit_is_put_in_order) {
    const Level *level =
        sound(arena_format(&arena, HOLE "markers:\n%s- {name: m9999, " HERE "}",
                           repeat("- {name: m", ", from: m", "}\n", MAX_OBJECTS - 1)));
    bool *placed = ARENA_NEW(&arena, bool, level->object_count);
    for (int i = 0; i < level->object_count; i++) {
        int anchor = object_anchor(&level->objects[level->order[i]]);
        assert_true(anchor == NONE || placed[anchor]);
        assert_false(placed[level->order[i]]);
        placed[level->order[i]] = true;
    }
}

TEST(an_object_is_on_the_planet_of_what_it_is_from) {
    const Level *level = sound(
        HEAD "planets: [{radius: 60}, {name: moon, radius: 15, above: {from: tee}}]\n"
             "tee: {" HERE
             "}\nbasket: {from: base, distance: 5}\nmarkers: [{name: base, planet: moon, " HERE
             "}]");
    assert_int_equal(level->objects[level->basket].place.planet.object, 1);
    assert_int_equal(level->objects[1].place.planet.object, 0);
}

TEST(each_limit_is_refused_by_name) {
    const char *tail = "tee: {" HERE "}\nbasket: {" HERE "}\n";
    const char *planet = "- {radius: 500, center: [0, 0, 0]";
    assert_only_fault(
        arena_format(&arena, HEAD "%splanets:\n%s", tail, repeat(planet, NULL, "}\n", 17)),
        "limit of 16 planets");
    assert_only_fault(
        arena_format(&arena, HEAD "%splanets:\n%s", tail, repeat(planet, NULL, "}\n", 6)),
        "2 million terrain vertices");
    assert_only_fault(arena_format(&arena, HEAD "%splanets:\n%s}\npatches:\n%s", tail, planet,
                                   repeat("- {radius: 500, ", NULL, HERE "}\n", 2000)),
                      "100 million vertices");
    assert_only_fault(arena_format(&arena, HOLE "trees:\n- &t {" HERE "}\n%s",
                                   repeat("- *t", NULL, "\n", MAX_OBJECTS)),
                      "10000 objects");
    assert_only_fault(HOLE "scatter: [{count: 6000}, {count: 4001}]", "10000 objects");
    assert_only_fault(arena_format(&arena, HOLE "about: %s", repeat("[", NULL, "", 100000)),
                      "nesting is deeper than the limit of 16");
    assert_only_fault(arena_format(&arena, HOLE "%s", repeat("#", NULL, "\n", MAX_LEVEL_BYTES / 2)),
                      "1 MiB");
    assert_only_fault(arena_format(&arena, "%s---\n" HOLE, repeat("%TAG !t", "! x", "\n", 40000)),
                      "%TAG");
}

TEST(an_alias_bomb_is_refused) {
    const char *text = HOLE "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; i++) {
        const char *alias = arena_format(&arena, "*a%d", i - 1);
        text = arena_format(&arena, "%sa%d: &a%d [%s]\n", text, i, i, repeat(alias, NULL, ", ", 9));
    }
    assert_only_fault(text, "aliases expand");
}

TEST(faults_past_the_limit_are_counted) {
    assert_null(parse(
        arena_format(&arena, HOLE "trees: [%s]", repeat("{lat: 99, lon: 0}", NULL, ", ", 1500))));
    assert_contains(printed(), "and 500 more faults");
}

TEST(a_warning_is_not_counted_as_a_fault) {
    faults = (Diagnostics){&arena, "test.yaml", bytes_of(HOLE)};
    diagnostics_warn(&faults, (Mark){1, 1}, "doubtful");
    for (int i = 0; i < MAX_DIAGNOSTICS; i++) diagnostics_add(&faults, (Mark){2, 1}, "%d", i);
    assert_int_equal(faults.found, MAX_DIAGNOSTICS);
    assert_contains(printed(), "and 1 more faults");
}

TEST(a_damaged_level_either_parses_or_has_a_fault) {
    Bytes starter;
    Error error;
    assert_true(file_read(&arena, path_of_data(&arena, "assets/starter.yaml"), MAX_LEVEL_BYTES,
                          &starter, &error));
    static const char DAMAGE[] = "{}[],:-#&*!|>'\" \t\n0e\xC3";
    Random random = {1};
    int parsed = 0;
    for (int round = 0; round < 1500; round++) {
        char *text = arena_copy(&arena, starter.data, starter.size);
        for (int i = 0; i < 2; i++) {
            int at = random_below(&random, (int)starter.size);
            text[at] = DAMAGE[random_below(&random, COUNT_OF(DAMAGE) - 1)];
        }
        const Level *level = parse(text);
        assert_true((level != NULL) == (faults.count == 0));
        if (!level) assert_contains(printed(), ": error: ");
        parsed += level != NULL;
    }
    assert_between(parsed, 100, 1400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_are_filled_in),
        cmocka_unit_test(keys_choices_and_names_match_in_any_case),
        cmocka_unit_test(a_byte_order_mark_crlf_and_utf16_change_nothing),
        cmocka_unit_test(a_fault_shows_its_place_its_line_and_a_hint),
        cmocka_unit_test(each_mistake_gives_one_fault_that_names_its_cause),
        cmocka_unit_test(all_faults_come_in_one_pass_in_the_order_of_the_file),
        cmocka_unit_test(printed_faults_hold_no_control_codes),
        cmocka_unit_test(aliases_and_merges_are_expanded),
        cmocka_unit_test(a_level_can_replace_a_disc_and_add_its_own),
        cmocka_unit_test(a_chain_as_long_as_the_limit_is_put_in_order),
        cmocka_unit_test(an_object_is_on_the_planet_of_what_it_is_from),
        cmocka_unit_test(each_limit_is_refused_by_name),
        cmocka_unit_test(an_alias_bomb_is_refused),
        cmocka_unit_test(faults_past_the_limit_are_counted),
        cmocka_unit_test(a_warning_is_not_counted_as_a_fault),
        cmocka_unit_test(a_damaged_level_either_parses_or_has_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
