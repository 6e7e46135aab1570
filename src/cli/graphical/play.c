#include "base/file.h"
#include "cli/launch.h"
#include "game/screens.h"
#include "replay/run.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool play(Game *game, const void *context, Error *error) {
    const Arguments *arguments = context;
    return game_play_file(game, arguments->operands[0], option_value(arguments, "record"), "Quit",
                          error);
}

/* Known before the hole is played, and not after. */
static bool can_record(Arena *arena, const char *path, Error *error) {
    const char *target = file_exists(path) ? path : path_beside(arena, path, ".");
    return access(target, W_OK) == 0 || FAIL(error, "cannot write %s: %s", path, strerror(errno));
}

static Status run(const Arguments *arguments) {
    Error error;
    const char *record = option_value(arguments, "record");
    if (record && !can_record(arguments->arena, record, &error)) return report_failure(&error);

    /* A level with faults gets all of them printed, and no window. */
    Arena arena = {0};
    bool sound = run_load_level(&arena, arguments->operands[0], stderr) != NULL;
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
