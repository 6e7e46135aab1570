/* What the subcommands that open the game's window share. */
#pragma once

#include "cli/display_options.h"
#include "game/game.h"

/* For a Subcommand's list of options. */
#define LAUNCH_OPTIONS                                                                    \
    SIZE_OPTION, QUALITY_OPTION, {                                                        \
        "narrate", NULL, "prints a line whenever the screen or the state of play changes" \
    }

/* Opens the game as the options say, runs a screen, and closes it. */
Status launch_game(const Arguments *arguments,
                   bool (*screen)(Game *game, const void *context, Error *error),
                   const void *context);
