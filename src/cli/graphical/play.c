#include "cli/launch.h"
#include "cli/load.h"
#include "game/screens.h"

static bool play(Game *game, const void *context, Error *error) {
    const Arguments *arguments = context;
    return game_play_file(game, arguments->operands[0], option_value(arguments, "record"), "Quit",
                          error);
}

static Status run(const Arguments *arguments) {
    /* A level with faults gets all of them printed, and no window. */
    Arena arena = {0};
    bool sound = load_course(&arena, arguments->operands[0]) != NULL;
    arena_free(&arena);
    if (!sound) return STATUS_FAILED;
    return launch_game(arguments, play, arguments);
}

const Subcommand play_command = {
    .name = "play",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "plays one hole, and reloads it whenever its file is saved",
    .options = {{"record", "REPLAY", "saves the last attempt here, or the last that was finished",
                 .writes = true},
                LAUNCH_OPTIONS},
    .run = run,
};
