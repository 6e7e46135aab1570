#include "audio/tune.h"
#include "base/file.h"
#include "support/test.h"

#include <string.h>

#define OPENING "bar 2 4 0\nchord C C3 E3 G3\nsection verse C C\n"

static Arena arena;

static const Line *line_of(const Section *section, const char *name) {
    int i = 0;
    while (strcmp(INSTRUMENTS[i].name, name) != 0) i++;
    return &section->lines[i];
}

TEST(notes_ties_and_chord_numbers_are_read) {
    Tune tune;
    Error error;
    assert_true(tune_parse(&arena,
                           "# A comment.\r\n" OPENING "flute C4 - F#4 Bb4 | - . . A4\r\n"
                           "harp 13 . 2 .\nplay verse flute",
                           &tune, &error));
    const Step *flute = line_of(&tune.sections[0], "flute")->steps;
    assert_int_equal(flute[0].note, 60);
    assert_int_equal(flute[0].length, 2);
    assert_int_equal(flute[2].note, 66);
    assert_int_equal(flute[3].note, 70);
    assert_int_equal(flute[3].length, 2);
    assert_int_equal(flute[7].note, 69);
    assert_int_equal(line_of(&tune.sections[0], "harp")->steps[0].chord_notes, 5);
}

TEST(each_mistake_is_named_with_its_line) {
    const char *const CASES[][2] = {
        {OPENING "flute C4 . .", "4: a bar has 3 steps, not 4"},
        {OPENING "flute H4 . . .", "4: 'H4' is not a note"},
        {OPENING "flute C . . .", "4: the note 'C' needs an octave"},
        {OPENING "flute C4 . - .", "4: '-' must follow a note"},
        {OPENING "kazoo C4 . . .", "4: no instrument is called 'kazoo'"},
        {OPENING "section more G", "4: no chord is called 'G'"},
        {OPENING "section more", "4: a section needs a chord"},
        {OPENING "play other", "4: no section is called 'other'"},
        {OPENING "play verse flute", "4: 'flute' has no line in verse"},
        {OPENING "bar 2 3 0", "4: a tune has only one 'bar'"},
        {OPENING, "no 'play' line"},
        {"bar 2 400 0", "1: 400 is out of range"},
        {"bar 2 4.5 0", "1: a bar has a whole number of steps"},
        {"section verse", "1: 'bar' must come before"},
        {"flute C4", "1: notes must be in a section"},
        {"chord C C1 C1 C1 C1 C1 C1 C1 C1 C1 C1", "1: a chord has at most 9 notes"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tune tune;
        Error error;
        assert_false(tune_parse(&arena, CASES[i][0], &tune, &error));
        assert_contains(error.message, CASES[i][1]);
    }
}

TEST(every_line_of_every_theme_fills_its_section_evenly) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        Tune tune;
        Error error;
        assert_true(tune_load(&arena, theme, &tune, &error));
        for (int s = 0; s < tune.section_count; s++) {
            const Section *section = &tune.sections[s];
            for (int i = 0; i < INSTRUMENT_COUNT; i++) {
                int steps = int_max(section->lines[i].count, 1);
                assert_int_equal(section->bar_count * tune.bar_steps % steps, 0);
            }
        }
    }
}

TEST(the_manual_names_every_instrument_and_its_example_is_a_tune) {
    enum { MOST_BYTES = 64 * 1024 };
    Bytes page;
    Error error;
    assert_true(file_read(&arena, TESTS_FOLDER "/../docs/sound.md", MOST_BYTES, &page, &error));
    for (int i = 0; i < INSTRUMENT_COUNT; i++) {
        assert_contains(page.data, arena_format(&arena, "`%s`", INSTRUMENTS[i].name));
    }
    const char *start = strstr(page.data, "\nbar ");
    assert_non_null(start);
    Tune tune;
    assert_true(tune_parse(&arena, arena_copy(&arena, start, strcspn(start, "`")), &tune, &error));
    assert_int_equal(tune.passage_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_ties_and_chord_numbers_are_read),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(every_line_of_every_theme_fills_its_section_evenly),
        cmocka_unit_test(the_manual_names_every_instrument_and_its_example_is_a_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
