#include "cli/launch.h"
#include "game/screens.h"
#include "replay/run.h"

static bool edit(Game *game, const void *path, Error *error) {
    return game_edit(game, path, error);
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    /* Before any window opens, so that every fault is printed. */
    Arena arena = {0};
    bool sound = run_load_level(&arena, path, stderr);
    arena_free(&arena);
    return sound ? launch_game(arguments, edit, path) : STATUS_FAILED;
}

const Subcommand edit_command = {
    .name = "edit",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "edits a level in the game",
    .details =
        "F1 lists the keys. Edits change only the text that they concern, and unsaved work is\n"
        "there again after a crash. `hyzer new` makes a level to start from.",
    .options = {LAUNCH_OPTIONS},
    .run = run,
};
