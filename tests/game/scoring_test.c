#include "game/round.h"
#include "game/score_text.h"
#include "support/test.h"

TEST(any_finish_beats_none_and_an_unfinished_run_beats_nothing) {
    Finish slow = {9, 90000}, unfinished = finish_of((Outcome){.strokes = 1, .clock = 10});
    assert_true(finish_beats(slow, unfinished));
    assert_false(finish_beats(unfinished, slow));
    assert_false(finish_beats(unfinished, unfinished));
    assert_false(finish_beats(slow, slow));
}

TEST(gold_takes_the_levels_strokes_and_its_time) {
    Level level = {.par = 4, .medal = {2, 30}};
    int limit = 30 * TICKS_PER_SECOND;
    assert_int_equal(medal_earned(&level, (Outcome){.strokes = 1}), MEDAL_NONE);
    assert_int_equal(medal_earned(&level, (Outcome){.holed = true, .strokes = 5}), MEDAL_BRONZE);
    assert_int_equal(medal_earned(&level, (Outcome){.holed = true, .strokes = 4}), MEDAL_SILVER);
    assert_int_equal(
        medal_earned(&level, (Outcome){.holed = true, .strokes = 2, .clock = limit + 1}),
        MEDAL_SILVER);
    assert_int_equal(medal_earned(&level, (Outcome){.holed = true, .strokes = 2, .clock = limit}),
                     MEDAL_GOLD);
    level.medal = (MedalSpec){0};
    assert_int_equal(
        medal_earned(&level, (Outcome){.holed = true, .strokes = 3, .clock = 9 * limit}),
        MEDAL_GOLD);
}

TEST(fewer_strokes_lead_a_round_and_time_breaks_a_tie) {
    HoleEntry holes[] = {{.par = 3}, {.par = 4}, {.par = 5}};
    Round round = {
        .count = 3,
        .played = 2,
        .players = 3,
        .outcomes = {
            {{.strokes = 4, .clock = 10}, {.strokes = 2, .clock = 90}, {.strokes = 3, .clock = 40}},
            {{.strokes = 3, .clock = 10},
             {.strokes = 4, .clock = 20},
             {.strokes = 3, .clock = 50}}}};
    round.course = &(CourseEntry){.holes = holes, .hole_count = 3};
    assert_int_equal(round_leader(&round), 2);
    assert_int_equal(round_standing(&round, 2).total.strokes, 6);
    assert_int_equal(round_standing(&round, 2).par, 7);
}

TEST(scores_are_spelt_as_golfers_say_them) {
    assert_string_equal(score_text_clock(60 * TICKS_PER_SECOND - 1).text, "0:59.9");
    assert_string_equal(score_text_finish((Finish){3, ticks_in(67.4F)}).text, "3 in 1:07.4");
    assert_string_equal(score_text_to_par(2, 4).text, "−2");
    assert_string_equal(score_text_to_par(4, 4).text, "Par");
    assert_string_equal(score_text_to_par(5, 4).text, "+1");
    assert_string_equal(score_text_name(1, 2), "Ace!");
    assert_string_equal(score_text_name(2, 3), "Birdie!");
    assert_string_equal(score_text_name(2, 9), "Albatross!");
    assert_string_equal(score_text_name(30, 3), "In the basket");

    Level level = {.par = 4, .medal = {1, 12.5F}};
    assert_string_equal(score_text_goal(&level, MEDAL_SILVER).text, "4 strokes");
    assert_string_equal(score_text_goal(&level, MEDAL_GOLD).text, "1 stroke in 12.5 s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_finish_beats_none_and_an_unfinished_run_beats_nothing),
        cmocka_unit_test(gold_takes_the_levels_strokes_and_its_time),
        cmocka_unit_test(fewer_strokes_lead_a_round_and_time_breaks_a_tie),
        cmocka_unit_test(scores_are_spelt_as_golfers_say_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
