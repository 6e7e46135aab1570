/* Scores in words, as every screen spells them. */
#pragma once

#include "game/scoring.h"

typedef struct ScoreText {
    char text[64];
} ScoreText;

/* "1:07.4" */
ScoreText score_text_clock(int ticks);

/* "3 in 1:07.4" */
ScoreText score_text_finish(Finish finish);

/* "−2", "Par", "+1" */
ScoreText score_text_to_par(int strokes, int par);

/* What earns silver or gold: "2 strokes in 40 s". */
ScoreText score_text_goal(const Level *level, Medal medal);

/* "Birdie!" */
const char *score_text_name(int strokes, int par);
