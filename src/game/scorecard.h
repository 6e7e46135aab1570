/* The screen between the holes of a round. */
#pragma once

#include "game/round.h"

/* Shows a round of which at least one hole has been played, over the basket of the last one, whose
 * course must still be the one shown. True to go on. */
bool scorecard_show(Game *game, const Round *round);
