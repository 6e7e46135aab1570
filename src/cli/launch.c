#include "cli/launch.h"

#include "game/screens.h"

Status launch_game(const Arguments *arguments,
                   bool (*screen)(Game *game, const void *context, Error *error),
                   const void *context) {
    Error error;
    DisplayOptions display;
    if (!display_options_read(arguments, &display, &error)) {
        return report_wrong_usage(arguments, "%s", error.message);
    }
    GameOptions options = {
        .width = display.size_given ? display.width : 0,
        .height = display.size_given ? display.height : 0,
        .quality = display.quality_given ? (int)display.quality : NONE,
        .narrate = option_value(arguments, "narrate") != NULL,
    };
    Game *game = game_open(options, &error);
    if (!game) return report_failure(&error);
    bool done = screen(game, context, &error);
    if (done && game->app.dropped[0]) done = game_menu(game, &error);
    game_close(game);
    return done ? STATUS_DONE : report_failure(&error);
}
