#include "game/watch.h"
#include "cli/launch.h"
#include "replay/run.h"

typedef struct Showing {
    LoadedRun run;
    bool loop;
} Showing;

static bool show(Game *game, const void *context, Error *error) {
    (void)error;
    const Showing *showing = context;
    watch_replay(game, &showing->run.replay, showing->run.course, showing->loop);
    return true;
}

/* A script that fails is still shown, since watching it is the way to see why. */
static Status run(const Arguments *arguments) {
    Showing showing = {.loop = option_value(arguments, "loop")};
    run_from_file(arguments->arena, arguments->operands[0], &showing.run, stderr);
    return showing.run.ready ? launch_game(arguments, show, &showing) : STATUS_FAILED;
}

const Subcommand watch_command = {
    .name = "watch",
    .operands = "REPLAY|SCRIPT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "shows a run, with pause, step, speed, seek and a free camera",
    .details =
        "Space or Return pauses, left and right seek, up and down change the speed,\n"
        "Q and E step a tick, Tab changes the camera, H hides the panels, and R starts again.",
    .options = {{"loop", NULL, "starts again at the end"}, LAUNCH_OPTIONS},
    .run = run,
};
