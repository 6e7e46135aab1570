/* What the parts of the play screen share. */
#pragma once

#include "game/cheer.h"
#include "game/coach.h"
#include "game/live_run.h"
#include "game/play.h"
#include "game/recording.h"

typedef enum Phase { PHASE_FLY_OVER, PHASE_PLAYING, PHASE_PAUSED, PHASE_HOLED } Phase;

/* What a menu over the play asks for. */
typedef enum PlayChoice {
    CHOICE_NONE,
    CHOICE_RESUME,
    CHOICE_RETRY,
    CHOICE_SETTINGS,
    CHOICE_EDIT,
    CHOICE_WATCH,
    CHOICE_ONWARD,
    CHOICE_LEAVE,
} PlayChoice;

typedef struct Play {
    Game *game;
    Hole *hole;
    PlaySetup setup;
    PlayResult result;
    Phase phase;
    float phase_seconds;
    LiveRun run;
    Forecast forecast;
    Coach coach;
    Cheer cheer;
    float seconds_since_throw;
    bool asked_to_leave; /* once, with the focus still on that button */
    bool show_segments;  /* of the water */

    Recording recording;
    bool from_tee;        /* the attempt began there, so it is recorded and can set a record */
    bool record_finished; /* the setup's `record` holds a finished run */
    Finish best_before;   /* the hole's, before this attempt ended */

    Replay ghosts[RUN_KIND_COUNT];
    bool has_ghost[RUN_KIND_COUNT];
    Arena arena, ghost_arena;
} Play;

/* In play_attempt.c. An attempt starts from a pose, or with NULL from the tee. */
void play_start_attempt(Play *play, const Pose *from);
void play_end_attempt(Play *play);
void play_load_ghosts(Play *play);
void play_advance(Play *play);
Staging play_staging(Play *play);

/* In play_panels.c. */
void play_draw_title_card(const Play *play, Ui *ui);
void play_draw_turn(const Play *play, Ui *ui);
PlayChoice play_draw_pause(const Play *play, Ui *ui);
PlayChoice play_draw_result(const Play *play, Ui *ui);

/* In throw_hud.c: the disc in the hand, and the meter. */
void play_draw_throw(const Play *play, Ui *ui);
