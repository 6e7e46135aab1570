#include "level/format.h"
#include "support/test.h"

#include <string.h>

typedef struct Score {
    const char *hole;
    Optional seconds;
} Score;

typedef struct Sample {
    float volume;
    bool inverted;
    int quality;
    Score *scores;
    int score_count;
} Sample;

static const Field SCORE_FIELDS[] = {
    {"hole", VALUE_TEXT, offsetof(Score, hole), 0, 80},
    {"seconds", VALUE_OPTIONAL, offsetof(Score, seconds), 0, 1000},
};

static const Field SAMPLE_FIELDS[] = {
    {"volume", VALUE_NUMBER, offsetof(Sample, volume), 0, 1, {0.8F}},
    {"inverted", VALUE_FLAG, offsetof(Sample, inverted)},
    {"quality", VALUE_CHOICE, offsetof(Sample, quality),
     .choices = (const char *const[]){"low", "high", NULL}},
    {"scores", VALUE_LIST, offsetof(Sample, scores), 0, 9,
     .item = &(const Field){.type = VALUE_RECORD, .schema = SCHEMA("score", SCORE_FIELDS)},
     .item_size = sizeof(Score), .count_offset = offsetof(Sample, score_count)},
};

static const Schema SAMPLE = {"sample", SAMPLE_FIELDS, COUNT_OF(SAMPLE_FIELDS)};

static Arena arena;

TEST(what_is_written_reads_back_the_same) {
    Score scores[] = {{"a: b, #c\n\"é\"", {true, 100.0F / 3}}, {"null"}, {NULL}};
    Sample written = {0.1F, true, 1, scores, COUNT_OF(scores)}, read;
    Diagnostics diagnostics = {&arena};
    Error error;
    assert_true(schema_write(&arena, &SAMPLE, &written, &diagnostics.text, &error));
    assert_contains(diagnostics.text.data, "volume: 0.1\ninverted: true\nquality: high\n");
    assert_true(schema_parse(&arena, &SAMPLE, &read, &diagnostics));
    assert_int_equal(read.score_count, 3);
    assert_string_equal(read.scores[0].hole, scores[0].hole);
    assert_near(read.scores[0].seconds.value, scores[0].seconds.value, 0);
    assert_string_equal(read.scores[1].hole, "null");
    assert_false(read.scores[1].seconds.given);
    assert_null(read.scores[2].hole);
}

TEST(text_that_is_not_utf8_is_not_written) {
    Sample sample = {.scores = &(Score){"caf\xE9"}, .score_count = 1};
    Bytes text;
    Error error;
    assert_false(schema_write(&arena, &SAMPLE, &sample, &text, &error));
    assert_contains(error.message, "not UTF-8");
}

TEST(a_faulty_value_keeps_its_default_and_the_rest_is_read) {
    const char *text = "volume: 11\ninverted: YES";
    Diagnostics diagnostics = {&arena, "sample", bytes_of(text)};
    Sample sample;
    assert_false(schema_parse(&arena, &SAMPLE, &sample, &diagnostics));
    assert_near(sample.volume, 0.8, 1e-6);
    assert_true(sample.inverted);
}

static int check_keys(const Schema *schema) {
    KeyList list = schema_keys(schema);
    int count = list.count;
    for (int i = 0; i < list.count; i++) {
        const Field *field = list.keys[i].field, *record = field->item ? field->item : field;
        assert_int_equal(key_find(&list, field->key), i);
        assert_non_null(field->help);
        if (field->usual[0] != 0 && field->most > 0)
            assert_between(field->usual[0], field->least, field->most);
        if (record->type == VALUE_RECORD) count += check_keys(record->schema);
    }
    return count;
}

TEST(every_key_of_a_level_is_unique_has_help_and_a_default_in_range) {
    assert_above(check_keys(&LEVEL_SCHEMA), 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(text_that_is_not_utf8_is_not_written),
        cmocka_unit_test(a_faulty_value_keeps_its_default_and_the_rest_is_read),
        cmocka_unit_test(every_key_of_a_level_is_unique_has_help_and_a_default_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
