/* Rates a hole by playing many rounds of it as a sensible player would: one who picks the shot that
 * fares best when it is fumbled a little, and then does fumble it a little. */
#pragma once

#include "solver/quest.h"

/* The average of those rounds' strokes. Meaningless if the crew is stopped afterwards. */
float par_expected_strokes(Quest *quest);

int par_for(float expected_strokes);
