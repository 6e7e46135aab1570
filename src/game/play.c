#include "game/backdrop.h"
#include "game/control_list.h"
#include "game/hud.h"
#include "game/play_state.h"
#include "game/screens.h"
#include "ui/faults.h"

static const float FLY_OVER_SECONDS = 4.5F;
static const float LEAST_MOVE = 0.5F; /* m from the tee, for a reload to keep the player in place */
static const float RESULT_ROOM = 240; /* on the right; more could push the player out of sight */
static const float FAULTS_WIDTH = 560;

static void enter(Play *play, Phase phase) {
    App *app = &play->game->app;
    play->phase = phase;
    play->phase_seconds = 0;
    play->asked_to_leave = false;
    ui_open_page(&app->ui, 0);
    if (phase == PHASE_PAUSED) game_hush(play->game);
    if (phase != PHASE_PLAYING) return;
    actions_forget_presses(&app->input.queue);
    live_run_resume(&play->run, app->now);
}

static void retry(Play *play) {
    play_end_attempt(play);
    play_start_attempt(play, play->setup.trial);
    enter(play, PHASE_PLAYING);
}

static void reload(Play *play) {
    const Player *player = &play->run.world.player;
    Pose pose = pose_make(player->position, player->up, player->heading);
    bool moved = play->phase != PHASE_HOLED &&
                 glms_vec3_distance(pose.position, play->hole->course->tee.position) > LEAST_MOVE;
    if (!hole_reload(play->hole)) {
        play->game->app.notice.seconds = 0; /* it may still say that the last save reloaded */
        return;
    }
    play_end_attempt(play);
    recording_wait(&play->recording);
    game_show_course(play->game, play->hole->course);
    play->game->app.curtain = 0; /* the author wants to see what changed */
    play->setup.rival_count = 0;
    play_load_ghosts(play);
    play_start_attempt(play, moved ? &pose : NULL);
    enter(play, play->phase == PHASE_PAUSED ? PHASE_PAUSED : PHASE_PLAYING);
    play->game->picture.staging = play_staging(play);
    app_notify(&play->game->app, moved ? "Reloaded. Retry to play it from the tee." : "Reloaded");
    app_narrate(&play->game->app, "reloaded");
}

static bool any_key_pressed(const App *app) {
    return app->input.frame.control.kind != CONTROL_NONE;
}

static bool ends_trial(const Play *play) {
    const App *app = &play->game->app;
    return play->setup.trial && (app->input.frame.pressed[ACTION_PAUSE] ||
                                 input_spare_key(&app->input, SDL_SCANCODE_F5) ||
                                 input_spare_key(&app->input, SDL_SCANCODE_T));
}

/* A player who has had their turn keeps their score. */
static bool may_retry(const Play *play) {
    if (play->phase == PHASE_PLAYING) return true;
    return !play->game->app.ui.menu[MENU_ACCEPT] &&
           !(play->phase == PHASE_HOLED && play->setup.taking_turns);
}

static void change_phase(Play *play) {
    App *app = &play->game->app;
    const bool *pressed = app->input.frame.pressed;
    play->phase_seconds += app->seconds;
    if (play->phase == PHASE_FLY_OVER) {
        if (play->phase_seconds >= FLY_OVER_SECONDS || any_key_pressed(app))
            enter(play, PHASE_PLAYING);
    } else if (pressed[ACTION_RETRY] && may_retry(play)) {
        retry(play);
    } else if (play->phase == PHASE_PLAYING) {
        /* An unplugged pad lets go of its trigger in this very frame, which must not throw. */
        if (app->interrupted || pressed[ACTION_PAUSE]) enter(play, PHASE_PAUSED);
    } else if (play->phase == PHASE_PAUSED && pressed[ACTION_PAUSE] && !app->ui.menu[MENU_ACCEPT]) {
        enter(play, PHASE_PLAYING);
    }
}

static CameraMode camera_mode(const Play *play) {
    if (play->phase == PHASE_HOLED) return CAMERA_CELEBRATE;
    if (play->run.pilot.overview) return CAMERA_OVERVIEW;
    return play->run.pilot.aiming ? CAMERA_AIM : CAMERA_FOLLOW;
}

static void move_on(Play *play) {
    Game *game = play->game;
    App *app = &game->app;
    Staging *staging = &game->picture.staging;
    Camera *camera = &game->picture.camera;
    if (play->phase == PHASE_PAUSED) {
        staging->seconds = 0;
    } else if (play->phase == PHASE_FLY_OVER) {
        *staging = (Staging){
            .frame = play->run.earlier, .seconds = app->seconds, .costume = play->setup.player};
        float progress = game->settings.reduced_motion ? 1 : play->phase_seconds / FLY_OVER_SECONDS;
        camera->view =
            camera_fly_over(play->hole->course, &staging->frame, app_aspect(app), progress);
    } else {
        play_advance(play);
        if (play->phase == PHASE_PLAYING && world_holed(&play->run.world)) enter(play, PHASE_HOLED);
        *staging = play_staging(play);
        vec2s look = live_run_look(&play->run, &app->input, app->now);
        CameraWish wish = {camera_mode(play), look.x,          look.y,
                           staging->forecast, app_aspect(app), game->settings.reduced_motion};
        camera_update(camera, play->hole->course, &staging->frame, &wish, app->seconds);
    }
}

static Camera camera_shown(const Play *play) {
    const App *app = &play->game->app;
    Camera camera = play->game->picture.camera;
    camera.show_inset &= play->phase == PHASE_PLAYING;
    if (play->phase == PHASE_HOLED) {
        float room = RESULT_ROOM * glm_smoothstep(CHEER_SECONDS - 0.6F, CHEER_SECONDS + 0.4F,
                                                  play->phase_seconds);
        camera.view = backdrop_frame_view(camera.view, app_aspect(app),
                                          VEC2((1 - room / app->ui.width) / 2, 0.5F));
    }
    return camera;
}

static void draw_playing(Play *play, Ui *ui) {
    Game *game = play->game;
    const Course *course = play->hole->course;
    const Frame *frame = &game->picture.staging.frame;
    game_hold_mouse(game);
    hud_draw_markers(ui, course, frame, &game->picture.camera.view);
    hud_draw_score(ui, course, frame);
    if (play->setup.taking_turns) play_draw_turn(play, ui);
    play_draw_throw(play, ui);
    coach_update(&play->coach, &play->run, game->app.seconds);
    coach_draw(&play->coach, ui, &play->run);
    if (game->settings.show_controls)
        control_list_draw(ui, &play->run, play->setup.trial ? play->setup.leave : "Pause");
    cheer_draw(&play->cheer, ui, false);
}

/* The focus waits for the result, so that a jump for joy does not press its first button. */
static PlayChoice draw_holed(Play *play, Ui *ui) {
    bool shown = play->phase_seconds >= CHEER_SECONDS;
    cheer_draw(&play->cheer, ui, !play->game->settings.reduced_motion);
    if (!shown) {
        ui_open_page(ui, 0);
        return CHOICE_NONE;
    }
    if (play->phase_seconds - ui->seconds < CHEER_SECONDS) game_cue(play->game, CUE_MEDAL);
    return play_draw_result(play, ui);
}

static PlayChoice draw(Play *play) {
    App *app = &play->game->app;
    Camera camera = camera_shown(play);
    Ui *ui = app_begin_hud(app, &play->game->picture.staging, &camera);
    PlayChoice choice = CHOICE_NONE;
    switch (play->phase) {
    case PHASE_FLY_OVER: play_draw_title_card(play, ui); break;
    case PHASE_PLAYING: draw_playing(play, ui); break;
    case PHASE_PAUSED: choice = play_draw_pause(play, ui); break;
    case PHASE_HOLED: choice = draw_holed(play, ui); break;
    }
    float width = fminf(FAULTS_WIDTH, ui->width - 360);
    ui_faults(ui, (Rect){ui->width - UI_MARGIN - width, 100, width, ui->height - 200},
              &play->hole->faults);
    app_end_hud(app);
    return choice;
}

static void narrate(const Play *play) {
    App *app = &play->game->app;
    const Pilot *pilot = &play->run.pilot;
    const World *world = &play->run.world;
    const char *state = disc_state_name(world_frame(world).disc.state);
    if (pilot->aiming) state = "aiming";
    if (pilot->charging) state = pilot->meter.side == 0 ? "on the mark" : "charging";
    if (play->phase == PHASE_FLY_OVER) state = "fly-over";
    if (play->phase == PHASE_PAUSED) state = "paused";
    if (play->phase == PHASE_HOLED && play->phase_seconds >= CHEER_SECONDS) state = "result";
    app_narrate(app, "%s, strokes %d%s", state, world->score.strokes,
                play->hole->faults.count ? ", with faults" : "");
}

static void show_other_screen(Play *play, PlayChoice choice) {
    Game *game = play->game;
    Error error;
    Picture picture = game->picture; /* the editor may play a hole of its own */
    if (choice == CHOICE_SETTINGS) settings_menu(game);
    if (choice == CHOICE_WATCH) game_watch_file(game, play->hole->runs[RUN_LATEST]);
    if (choice == CHOICE_EDIT && !game_edit(game, play->hole->path, &error))
        game_report(game, &error);
    if (choice != CHOICE_SETTINGS) game_show_course(game, play->hole->course);
    game->picture = picture;
    ui_open_page(&game->app.ui, 0);
    live_run_resume(&play->run, game->app.now);
}

/* False when the player is done with the hole. */
static bool act(Play *play, PlayChoice choice) {
    if (play->game->app.ui.feedback == FEEDBACK_MOVE && choice == CHOICE_NONE)
        play->asked_to_leave = false;
    switch (choice) {
    case CHOICE_NONE: return true;
    case CHOICE_RESUME: enter(play, PHASE_PLAYING); return true;
    case CHOICE_RETRY: retry(play); return true;
    case CHOICE_ONWARD: play->result.onward = true; return false;
    case CHOICE_LEAVE:
        play->asked_to_leave = play->setup.costly_to_leave && !play->asked_to_leave;
        return play->asked_to_leave;
    default: show_other_screen(play, choice); return true;
    }
}

static void report_failures(Play *play) {
    Error error;
    while (recording_take_failure(&play->recording, &error)) {
        play->result.unrecorded = true;
        game_report(play->game, &error);
    }
}

static void run(Play *play) {
    Game *game = play->game;
    App *app = &game->app;
    while (game_next_frame(game) && !ends_trial(play)) {
        if (file_watch_changed(&play->hole->watch, app->now)) reload(play);
        play->show_segments ^= input_spare_key(&app->input, SDL_SCANCODE_F3);
        change_phase(play);
        move_on(play);
        report_failures(play);
        narrate(play);
        if (!act(play, draw(play))) break;
    }
}

PlayResult play_hole(Game *game, Hole *hole, PlaySetup setup) {
    Play play = {game, hole, setup};
    Backdrop *backdrop = game->backdrop;
    game->backdrop = NULL;
    recording_create(&play.recording, &play.arena, game->saves ? game->replays : NULL);
    game_show_course(game, hole->course);
    play_load_ghosts(&play);
    play_start_attempt(&play, setup.trial);
    game->picture.staging = play_staging(&play);
    enter(&play, setup.fly_over ? PHASE_FLY_OVER : PHASE_PLAYING);
    run(&play);

    play_end_attempt(&play);
    recording_close(&play.recording);
    report_failures(&play);
    game_hush(game);
    game->backdrop = backdrop;
    game->picture.staging.forecast = NULL;
    arena_free(&play.arena);
    arena_free(&play.ghost_arena);
    return play.result;
}
