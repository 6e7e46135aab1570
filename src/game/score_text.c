#include "game/score_text.h"

#include <stdlib.h>

ScoreText score_text_clock(int ticks) {
    ScoreText clock;
    int seconds = ticks / TICKS_PER_SECOND,
        tenths = ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
    snprintf(clock.text, sizeof clock.text, "%d:%02d.%d", seconds / 60, seconds % 60, tenths);
    return clock;
}

ScoreText score_text_finish(Finish finish) {
    ScoreText words;
    snprintf(words.text, sizeof words.text, "%d in %.20s", finish.strokes,
             score_text_clock(finish.clock).text);
    return words;
}

ScoreText score_text_to_par(int strokes, int par) {
    ScoreText words = {"Par"};
    if (strokes != par)
        snprintf(words.text, sizeof words.text, "%s%d", strokes < par ? "−" : "+",
                 abs(strokes - par));
    return words;
}

ScoreText score_text_goal(const Level *level, Medal medal) {
    assert(medal == MEDAL_SILVER || medal == MEDAL_GOLD);
    ScoreText goal;
    int strokes = medal == MEDAL_GOLD ? medal_gold_strokes(level) : level->par;
    const char *noun = strokes == 1 ? "stroke" : "strokes";
    if (medal == MEDAL_GOLD && level->medal.seconds > 0) {
        snprintf(goal.text, sizeof goal.text, "%d %s in %g s", strokes, noun,
                 (double)level->medal.seconds);
    } else {
        snprintf(goal.text, sizeof goal.text, "%d %s", strokes, noun);
    }
    return goal;
}

const char *score_text_name(int strokes, int par) {
    enum { PAR_NAME = 3 };
    static const char *const NAMES[] = {"Albatross!", "Eagle!",       "Birdie!",      "Par!",
                                        "Bogey",      "Double bogey", "In the basket"};
    if (strokes == 1) return "Ace!";
    return NAMES[int_clamp(PAR_NAME + strokes - par, 0, COUNT_OF(NAMES) - 1)];
}
