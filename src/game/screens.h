/* The game's screens. Each returns when the player leaves it. */
#pragma once

#include "game/game.h"

/* The title, and all that is reached from it. It also opens any file dropped on the window. */
bool game_menu(Game *game, Error *error);

/* One hole at once, with `record` and `leave` as in PlaySetup. It fails if the level or the
 * recording does. */
bool game_play_file(Game *game, const char *path, const char *record, const char *leave,
                    Error *error);

bool game_edit(Game *game, const char *path, Error *error);

/* A file that cannot be watched is reported. */
void game_watch_file(Game *game, const char *path);

void settings_menu(Game *game);
