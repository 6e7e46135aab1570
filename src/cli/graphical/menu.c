#include "cli/launch.h"
#include "game/screens.h"

static bool show_menu(Game *game, const void *context, Error *error) {
    (void)context;
    return game_menu(game, error);
}

static Status run(const Arguments *arguments) {
    return launch_game(arguments, show_menu, NULL);
}

const Subcommand menu_command = {
    .name = "menu",
    .operands = "",
    .summary = "opens the title screen",
    .options = {LAUNCH_OPTIONS},
    .run = run,
};
