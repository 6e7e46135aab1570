/* The screens that start from a file. */
#include "game/screens.h"

#include "editor/editor.h"
#include "game/play.h"
#include "game/watch.h"

bool game_play_file(Game *game, const char *path, const char *record, const char *leave,
                    Error *error) {
    Hole hole;
    if (!hole_open(&hole, path, game->replays, error)) return false;
    if (progress_pin(&game->progress, hole.key)) game_store_progress(game);
    PlayResult result = play_hole(game, &hole, (PlaySetup){.record = record, .leave = leave});
    hole_close(&hole);
    return !(record && result.unrecorded) ||
           FAIL(error, "%s may not hold the last attempt", record);
}

static void try_course(Game *game, const Course *course, Pose start) {
    Hole hole = {.course = course};
    play_hole(game, &hole, (PlaySetup){.leave = "Back to the editor", .trial = &start});
}

/* The editor has no use for a gamepad, but must not trap a player who has nothing else to hand. */
static bool pad_goes_back(const Input *input) {
    return input->device == DEVICE_PAD && input->frame.menu[MENU_BACK];
}

bool game_edit(Game *game, const char *path, Error *error) {
    Editor *editor = editor_open(&game->app, path, game->drafts, error);
    if (!editor) return false;
    while (game_next_frame(game)) {
        EditorRequest request = editor_frame(editor);
        if (request.kind == EDITOR_LEAVE || pad_goes_back(&game->app.input)) break;
        if (request.kind == EDITOR_TRY) try_course(game, request.course, request.start);
        if (request.kind == EDITOR_WATCH) watch_replay(game, request.run, request.course, false);
        if (request.kind != EDITOR_STAY) editor_resume(editor);
    }
    editor_close(editor);
    return true;
}

void game_watch_file(Game *game, const char *path) {
    Arena arena = {0};
    Replay replay;
    Error error;
    const Course *course =
        replay_load(&arena, path, &replay, &error) ? replay_course(&arena, &replay, &error) : NULL;
    if (course) {
        watch_replay(game, &replay, course, false);
    } else {
        game_report(game, &error);
    }
    arena_free(&arena);
}
