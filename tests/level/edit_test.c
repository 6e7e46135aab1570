#include "base/random.h"
#include "level/edit.h"
#include "level/text.h"
#include "support/test.h"

#include <string.h>

static Arena arena;

static Edit start(const char *text) {
    return (Edit){&arena, bytes_of(text)};
}

static const char *result(const Edit *edit) {
    if (edit->failed) fail_msg("%s", edit->error.message);
    return edit->text.data;
}

static const char *set(const char *text, const char *path, const char *value) {
    Edit edit = start(text);
    edit_set(&edit, path, value);
    return result(&edit);
}

static const char *removed(const char *text, const char *path) {
    Edit edit = start(text);
    edit_remove(&edit, path);
    return result(&edit);
}

static const char *appended(const char *text, const char *path, const char *value) {
    Edit edit = start(text);
    edit_append(&edit, path, value);
    return result(&edit);
}

static Document parse(const char *text) {
    Document document;
    Diagnostics diagnostics = {&arena, "edited", bytes_of(text)};
    if (!document_parse(&arena, &document, &diagnostics))
        fail_msg("%s in\n%s", diagnostics.items[0].message, text);
    return document;
}

TEST(setting_changes_only_the_value) {
    assert_string_equal(set("é: {LAT:   1 , lon: 2} # ü\n", "é/lat", "7.5"),
                        "é: {LAT:   7.5 , lon: 2} # ü\n");
    assert_string_equal(set("a: [1,2,  3]", "a/1", "9"), "a: [1,9,  3]");
    assert_string_equal(set("a: &r 60\nb: *r\n", "a", "30"), "a: &r 30\nb: *r\n");
    assert_string_equal(set("a: |\n  text\n\n# next\nb: 1\n", "a", "x"), "a: x\n\n# next\nb: 1\n");
    assert_string_equal(set("a:\n- x\n- y\nb: 1\n", "a", "z"), "a: z\nb: 1\n");
    assert_string_equal(set("a: 'x'# close\n", "a", "y"), "a: y # close\n");
    assert_string_equal(set("{a, b: 1}", "a", "2"), "{a: 2 , b: 1}");
    assert_string_equal(set("a: # none\n", "a/b", "1"), "a: {b: 1} # none\n");
}

TEST(a_new_key_follows_the_style_of_its_map) {
    assert_string_equal(set("a: { b: 1 }", "a/c", "2"), "a: { b: 1, c: 2 }");
    assert_string_equal(set("- ? a\n- b: 1\n", "0/c", "2"), "- ? a\n  c: 2\n- b: 1\n");
    assert_string_equal(set("a: [b: 1, c: 2 ]", "a/1/d", "3"), "a: [b: 1, {c: 2, d: 3} ]");
    assert_string_equal(set("a: {}", "a/c/d", "2"), "a: {c: {d: 2}}");
    assert_string_equal(set("a:\n- b: 1 # one\n\n# z\n", "a/0/c", "2"),
                        "a:\n- b: 1 # one\n  c: 2\n\n# z\n");
    assert_string_equal(set("a: {\n   b: 1 # one\n}", "a/c", "2"),
                        "a: {\n   b: 1, # one\n   c: 2\n}");
}

TEST(a_new_item_follows_the_style_of_its_list) {
    assert_string_equal(appended("a:\n  - {b: 1} # one\nz: 0\n", "a", "{b: 2}"),
                        "a:\n  - {b: 1} # one\n  - {b: 2}\nz: 0\n");
    assert_string_equal(appended("a:\n- b: 1\n", "a", "{b: 2, c: [3, 4]}"),
                        "a:\n- b: 1\n- b: 2\n  c: [3, 4]\n");
    assert_string_equal(appended("a: [x]", "a", "y"), "a: [x, y]");
    assert_string_equal(appended("a: x", "a", "y"), "a: [x, y]");
    assert_string_equal(appended("a: # none\nz: 0", "a", "y"), "a: # none\n  - y\nz: 0");
    assert_string_equal(appended("z: 0\n# end\n", "a", "y"), "z: 0\n# end\n\na:\n  - y\n");
    assert_string_equal(appended("{z: 0}", "a", "y"), "{z: 0, a: [y]}");
}

TEST(removing_leaves_the_comments_of_the_rest) {
    assert_string_equal(removed("a: {b: 1, c: 2, d: 3}", "a/c"), "a: {b: 1, d: 3}");
    assert_string_equal(removed("a: {b: 1, c: 2}", "a/c"), "a: {b: 1}");
    assert_string_equal(removed("a:\n  # x\n  - x # it\n  # y\n  - y\n", "a/0"),
                        "a:\n  # x\n  # y\n  - y\n");
    assert_string_equal(removed("a:\n- b: 1\n  c: 2\n", "a/0/b"), "a:\n- c: 2\n");
    assert_string_equal(removed("a: [\n  x, # x\n  y # y\n]", "a/1"), "a: [\n  x # x\n]");
    assert_string_equal(removed("z: 0\na:\n  - x", "a/0"), "z: 0");
    assert_string_equal(removed("z: 0\n\na:\n  - x\n\ny: 1\n", "a/0"), "z: 0\n\ny: 1\n");
    assert_string_equal(removed("a: [x, 'y'# close\n]", "a/1"), "a: [x # close\n]");
    assert_string_equal(removed("a: {b: 1}", "a/c"), "a: {b: 1}");
}

TEST(an_alias_is_written_out_and_its_anchor_stays) {
    assert_string_equal(set("a: &s [1, 2]\nb: *s\n", "b/0", "5"), "a: &s [1, 2]\nb: [5, 2]\n");
    assert_string_equal(set("a: &m {x: 1, y: 2}\nb: {<<: *m}\n", "b/y", "3"),
                        "a: &m {x: 1, y: 2}\nb: {<<: *m, y: 3}\n");
    Edit edit = start("a: &m {x: 1}\nb: {<<: *m, y: 2}\n");
    edit_remove(&edit, "b/x");
    assert_true(edit.failed);
    assert_contains(edit.error.message, "comes in through <<");
}

TEST(line_endings_and_the_encoding_stay) {
    const char *before = "\xEF\xBB\xBF"
                         "é: 1\r\nb:\r\n  - x",
               *after = "\xEF\xBB\xBF"
                        "é: 1\r\nb:\r\n  - x\r\n  - 池";
    assert_string_equal(appended(before, "b", "池"), after);

    Edit edit = {&arena, text_convert(&arena, start(before).text, "UTF-8", "UTF-16BE")};
    edit_append(&edit, "b", "池");
    assert_true(
        bytes_equal(edit.text, text_convert(&arena, start(after).text, "UTF-8", "UTF-16BE")));
}

TEST(a_stray_byte_order_mark_is_refused_by_its_line) {
    Edit edit = start("a:\n\xEF\xBB\xBF - 1");
    edit_append(&edit, "a", "2");
    assert_true(edit.failed);
    assert_contains(edit.error.message, "line 2 starts with an unseen byte-order mark");
}

TEST(quoted_text_reads_back_as_it_was) {
    static const char *const TEXTS[] = {"plain",
                                        "a: b",
                                        "a, b]",
                                        "# no",
                                        "null",
                                        "",
                                        " x ",
                                        "it's \"so\"",
                                        "two\nlines",
                                        "*star",
                                        "odd\xE2\x80\xA8 break",
                                        "- x",
                                        "Étang 池 🥏",
                                        "tab\t\\",
                                        "{x}"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Edit edit = start("a: 1\nb: {c: 1}\n");
        edit_set(&edit, "a", edit_quote(&edit, TEXTS[i]));
        edit_set(&edit, "b/c", edit_quote(&edit, TEXTS[i]));
        Document document = parse(result(&edit));
        assert_string_equal(yaml_follow(&document.root, "a")->text, TEXTS[i]);
        assert_string_equal(yaml_follow(&document.root, "b/c")->text, TEXTS[i]);
        assert_false(yaml_follow(&document.root, "a")->blank);
    }
}

static const char *flattened(const char *text) {
    Document document = parse(text);
    Edit edit = start(text);
    return edit_spell(&edit, &document.root);
}

static const char *edit_at_random(const char *text, Random random) {
    static const char *const LISTS[] = {"a", "b", "c", "d", "e"}, *const KEYS[] = {"x", "y", "z",
                                                                                   "m/x", "m/y"};
    const char *list = LISTS[random_below(&random, COUNT_OF(LISTS))];
    Document document = parse(text);
    const YamlNode *items = yaml_follow(&document.root, list);
    int action = random_below(&random, 6);
    if (!items || action == 0) return appended(text, list, "{k: 0, x: 1, m: {y: 2}}");
    const char *item = arena_format(&arena, "%s/%d", list, random_below(&random, items->count));
    if (action == 1) return removed(text, item);
    const char *path =
        arena_format(&arena, "%s/%s", item, KEYS[random_below(&random, COUNT_OF(KEYS))]);
    return action < 4 ? removed(text, path) : set(text, path, "[7, 8]");
}

TEST(random_edits_mean_the_same_in_every_layout) {
    static const char LAYOUTS[] =
        "# top\r\nname: é # kept\r\n"
        "a:\r\n- x: 1 # x\r\n  k: 0\r\n  m:\r\n    x: 1\r\n    y:\r\n    - 2\r\n\r\n  # "
        "between\r\n-   k: 0\r\n"
        "b: [ {x: 1,k: 0} ,{ k: 0, y: 2, } ]\r\n"
        "c: [\r\n  {k: 0}, # first\r\n  {\r\n    x: 1,\r\n    k: 0 # last\r\n  }\r\n  ]\r\n"
        "d:\r\n    -\r\n      x: >\r\n        words\r\n      k: 0\r\n    - {k: 0}";
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        const char *text = LAYOUTS, *flat = flattened(text);
        for (int step = 0; step < 25; step++) {
            Random choice = {random_bits(&random)};
            text = edit_at_random(text, choice);
            flat = edit_at_random(flat, choice);
            assert_string_equal(flattened(text), flattened(flat));
        }
        assert_contains(text, "# top\r\nname: é # kept");
        for (const char *at = text; (at = strchr(at, '\n')); at++) assert_int_equal(at[-1], '\r');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setting_changes_only_the_value),
        cmocka_unit_test(a_new_key_follows_the_style_of_its_map),
        cmocka_unit_test(a_new_item_follows_the_style_of_its_list),
        cmocka_unit_test(removing_leaves_the_comments_of_the_rest),
        cmocka_unit_test(an_alias_is_written_out_and_its_anchor_stays),
        cmocka_unit_test(line_endings_and_the_encoding_stay),
        cmocka_unit_test(a_stray_byte_order_mark_is_refused_by_its_line),
        cmocka_unit_test(quoted_text_reads_back_as_it_was),
        cmocka_unit_test(random_edits_mean_the_same_in_every_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
