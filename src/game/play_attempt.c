/* An attempt's beginning, its ticks, and what is kept of it. */
#include "game/play_state.h"

enum { LEAST_KEPT_TICKS = 5 * TICKS_PER_SECOND }; /* of an attempt with no throw */

static const struct {
    float strength, seconds;
} RUMBLES[EVENT_KIND_COUNT] = {
    [EVENT_LAND] = {0.25F, 0.06F},   [EVENT_SPLASH] = {0.35F, 0.12F},
    [EVENT_PAD] = {0.7F, 0.2F},      [EVENT_STAR] = {0.4F, 0.1F},
    [EVENT_SWITCH] = {0.5F, 0.1F},   [EVENT_RESCUE] = {0.8F, 0.25F},
    [EVENT_THROW] = {0.55F, 0.1F},   [EVENT_SKIP] = {0.3F, 0.05F},
    [EVENT_TRUNK] = {0.5F, 0.08F},   [EVENT_CHAINS] = {0.7F, 0.2F},
    [EVENT_CAGE] = {0.6F, 0.1F},     [EVENT_CATCH] = {0.7F, 0.12F},
    [EVENT_PICK_UP] = {0.3F, 0.05F}, [EVENT_PENALTY] = {0.8F, 0.3F},
    [EVENT_HOLED] = {1, 0.45F},
};

static const char *record_path(const Play *play, bool holed) {
    return holed || !play->record_finished ? play->setup.record : NULL;
}

void play_start_attempt(Play *play, const Pose *from) {
    App *app = &play->game->app;
    const Course *course = play->hole->course;
    Hand hand = play->run.pilot.aim.hand;
    play->run = live_run_start(course, from ? world_start_at(course, *from) : world_start(course),
                               app->now);
    play->run.pilot.aim.hand = hand;
    play->from_tee = !from;
    play->coach = coach_start(play->game->progress.record_count);
    play->cheer = (Cheer){0};
    play->seconds_since_throw = INFINITY;
    scene_restart(app->scene);
    game_hush(play->game);
    play->game->picture.camera =
        camera_start(course, &play->run.earlier, &(CameraWish){.aspect = app_aspect(app)});
    if (!play->from_tee) return;
    const char *record = record_path(play, false);
    recording_start(&play->recording, course, record ? record : play->hole->runs[RUN_LATEST]);
}

/* Against the run on the disk and not the record, so that a run that is gone is soon replaced. */
static bool beats_best_run(const Play *play, Outcome outcome) {
    Outcome best = play->has_ghost[RUN_BEST] ? play->ghosts[RUN_BEST].outcome : (Outcome){0};
    return finish_beats(finish_of(outcome), finish_of(best));
}

void play_end_attempt(Play *play) {
    if (!play->recording.running) return;
    const Hole *hole = play->hole;
    Outcome outcome = outcome_of(&play->run.world);
    bool saves = play->game->saves;
    bool worth_keeping = outcome.strokes > 0 || outcome.ticks >= LEAST_KEPT_TICKS;
    const char *destinations[MAX_DESTINATIONS] = {
        record_path(play, outcome.holed),
        saves && worth_keeping ? hole->runs[RUN_LATEST] : NULL,
        saves && beats_best_run(play, outcome) ? hole->runs[RUN_BEST] : NULL,
    };
    play->record_finished |= outcome.holed;
    recording_seal(&play->recording, destinations);
}

void play_load_ghosts(Play *play) {
    arena_free(&play->ghost_arena);
    for (RunKind kind = 0; kind < RUN_KIND_COUNT; kind++) {
        play->has_ghost[kind] =
            kind != RUN_LATEST && !play->setup.trial &&
            hole_load_run(play->hole, &play->ghost_arena, kind, &play->ghosts[kind]);
    }
}

static void finish_hole(Play *play) {
    Outcome outcome = play->result.outcome = outcome_of(&play->run.world);
    play->result.from_tee = play->from_tee;
    if (!play->from_tee) return;
    play->best_before = progress_find(&play->game->progress, play->hole->key).best;
    play_end_attempt(play);
    recording_wait(&play->recording);
    play_load_ghosts(play);
    Medal medal = medal_earned(play->hole->course->level, outcome);
    game_add_record(play->game,
                    (Record){play->hole->key, finish_of(outcome), (int)outcome.stars, medal});
}

static void answer_event(Play *play, const Event *event) {
    if (RUMBLES[event->kind].strength > 0) {
        input_rumble(&play->game->app.input, RUMBLES[event->kind].strength,
                     RUMBLES[event->kind].seconds);
    }
    cheer_event(&play->cheer, play->hole->course, &play->run.world, event);
    if (event->kind == EVENT_THROW) play->seconds_since_throw = 0;
    if (event->kind == EVENT_HOLED) finish_hole(play);
}

/* The hand can tell the mark as well as the eye. */
static void answer_meter(Play *play, const Pilot *before) {
    const Pilot *pilot = &play->run.pilot;
    if (pilot->charging && !before->charging) game_cue(play->game, CUE_CHARGE);
    if (pilot->charging && pilot->meter.side == 0 && before->meter.side != 0) {
        input_rumble(&play->game->app.input, 0.4F, METER_MARK_SECONDS / 2);
    }
}

void play_advance(Play *play) {
    Game *game = play->game;
    LiveRun *run = &play->run;
    Pilot before = run->pilot;
    play->seconds_since_throw += game->app.seconds;
    while (live_run_tick(run, &game->app.input, game->app.now)) {
        Frame frame = world_frame(&run->world);
        recording_add(&play->recording, run->command, &run->world, &run->events);
        game_tick_scene(game, &game->picture.camera, &frame, &run->events);
        for (int i = 0; i < run->events.count; i++) answer_event(play, &run->events.items[i]);
    }
    answer_meter(play, &before);
}

static void add_ghost(Staging *staging, const Course *course, const Replay *run) {
    const Moment *moment = &staging->frame.moment;
    double tick = (double)moment->tick + (double)moment->fraction;
    if (staging->ghost_count == MAX_GHOSTS || tick > run->track.ticks) return;
    staging->ghosts[staging->ghost_count++] = track_frame(&run->track, course, tick);
}

static void add_ghosts(const Play *play, Staging *staging) {
    const Course *course = play->hole->course;
    for (int i = 0; i < play->setup.rival_count; i++)
        add_ghost(staging, course, &play->setup.rivals[i]);
    if (play->setup.taking_turns) return;
    GhostChoice choice = play->game->settings.ghosts;
    if (play->has_ghost[RUN_BEST] && choice & GHOSTS_BEST)
        add_ghost(staging, course, &play->ghosts[RUN_BEST]);
    if (play->has_ghost[RUN_AUTHOR] && choice & GHOSTS_AUTHOR)
        add_ghost(staging, course, &play->ghosts[RUN_AUTHOR]);
}

Staging play_staging(Play *play) {
    const App *app = &play->game->app;
    const LiveRun *run = &play->run;
    const Pilot *pilot = &run->pilot;
    Staging staging = {.frame = live_run_frame(run, app->now),
                       .costume = play->setup.player,
                       .show_segments = play->show_segments,
                       .seconds = app->seconds * pilot_time_rate(pilot, &run->world)};
    if (pilot->aim.offered) staging.frame.disc.kind = pilot->aim.disc;
    if (play->phase == PHASE_PLAYING && play->from_tee) add_ghosts(play, &staging);
    if (!pilot->aiming) return staging;
    staging.throw = aim_throw(&pilot->aim, aim_target(&pilot->aim));
    staging.charge = pilot->charging ? pilot->meter.needle : 0;
    staging.forecast = &play->forecast;
    forecast_throw(&play->forecast, &run->world, run->course, turn_from_angle(pilot->turn),
                   staging.throw, play->game->settings.guideline);
    return staging;
}
