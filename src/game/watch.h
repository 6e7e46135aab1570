/* The screen that shows a replay, from its track alone. */
#pragma once

#include "game/game.h"
#include "replay/replay.h"

/* `course` is the replay's own. Returns when the player goes back or quits. */
void watch_replay(Game *game, const Replay *replay, const Course *course, bool loop);
