#include "game/backdrop.h"

static const float CIRCLING_SPEED = 7 * DEGREE; /* a second */
static const float CLOSE_TILT = 8 * DEGREE;
static const float FAR_FIELD = 1.28F;       /* times the overview's, to leave room for a menu */
static const float SLIDE_RATE = 5;          /* 1/s, of the subject across the screen */
enum { REST_TICKS = 3 * TICKS_PER_SECOND }; /* after the run, before it starts again */

static Frame current_frame(const Backdrop *backdrop) {
    const Course *course = backdrop->hole.course;
    if (backdrop->has_run) return track_frame(&backdrop->run.track, course, backdrop->tick);
    World world = world_start(course);
    Frame frame = world_frame(&world);
    frame.moment.tick = (int32_t)backdrop->tick;
    frame.moment.fraction = (float)(backdrop->tick - frame.moment.tick);
    return frame;
}

static CameraWish wish_of(const Backdrop *backdrop, const App *app) {
    if (backdrop->close)
        return (CameraWish){CAMERA_FOLLOW, .tilt = CLOSE_TILT, .aspect = app_aspect(app)};
    return (CameraWish){CAMERA_OVERVIEW, .aspect = app_aspect(app)};
}

static void rewind_run(Backdrop *backdrop, App *app) {
    backdrop->tick = 0;
    Frame frame = current_frame(backdrop);
    CameraWish wish = wish_of(backdrop, app);
    backdrop->heading = frame.player.heading;
    backdrop->camera = camera_start(backdrop->hole.course, &frame, &wish);
    scene_restart(app->scene);
}

void backdrop_resume(Backdrop *backdrop, Game *game) {
    game_show_course(game, backdrop->hole.course);
    rewind_run(backdrop, &game->app);
}

bool backdrop_open(Backdrop *backdrop, Game *game, const char *path, Error *error) {
    Hole hole;
    if (!hole_open(&hole, path, game->replays, error)) return false;
    Backdrop old = *backdrop;
    backdrop->hole = hole;
    backdrop->run_arena = (Arena){0};
    backdrop->has_run = hole_load_run(&hole, &backdrop->run_arena, RUN_AUTHOR, &backdrop->run);
    backdrop_resume(backdrop, game);
    backdrop_close(&old);
    return true;
}

void backdrop_close(Backdrop *backdrop) {
    hole_close(&backdrop->hole);
    arena_free(&backdrop->run_arena);
}

static void advance(Backdrop *backdrop, App *app) {
    const Track *track = &backdrop->run.track;
    if (backdrop->has_run && backdrop->tick > track->ticks + REST_TICKS) rewind_run(backdrop, app);
    double until = backdrop->tick + (double)app->seconds * TICKS_PER_SECOND;
    for (int tick = (int)backdrop->tick + 1; tick <= until; tick++) {
        backdrop->tick = tick;
        Frame frame = current_frame(backdrop);
        Events events =
            backdrop->has_run ? track_events(track, backdrop->hole.course, tick) : (Events){0};
        scene_tick(app->scene, &frame, &events);
    }
    backdrop->tick = until;
}

Viewpoint backdrop_frame_view(Viewpoint view, float aspect, vec2s subject) {
    vec3s ray = viewpoint_ray(&view, aspect, 1 - subject.x, 1 - subject.y);
    return viewpoint_looking_at(view.eye, glms_vec3_add(view.eye, ray), view.up, view.field);
}

static void draw_live(Backdrop *backdrop, App *app, bool reduced_motion) {
    advance(backdrop, app);
    Staging staging = {.frame = current_frame(backdrop), .seconds = app->seconds};
    Frame followed = staging.frame;
    float turn = reduced_motion ? 0 : CIRCLING_SPEED * app->seconds;
    backdrop->heading =
        vec3_turn(vec3_tangent(backdrop->heading, followed.player.up), followed.player.up, turn);
    followed.player.heading = backdrop->heading;
    CameraWish wish = wish_of(backdrop, app);
    wish.reduced_motion = reduced_motion;
    camera_update(&backdrop->camera, backdrop->hole.course, &followed, &wish, app->seconds);

    float kept = backdrop->field > 0 ? expf(-SLIDE_RATE * app->seconds) : 0;
    backdrop->shown_subject = glms_vec2_lerp(backdrop->subject, backdrop->shown_subject, kept);
    backdrop->field = glm_lerp(backdrop->close ? 1 : FAR_FIELD, backdrop->field, kept);
    Viewpoint view = backdrop->camera.view;
    view.field *= backdrop->field;
    Camera camera = {.view = backdrop_frame_view(view, wish.aspect, backdrop->shown_subject)};
    app_draw_scene(app, &staging, &camera);
}

Ui *backdrop_draw(Game *game) {
    if (game->backdrop) {
        draw_live(game->backdrop, &game->app, game->settings.reduced_motion);
    } else {
        app_draw_scene(&game->app, &game->picture.staging,
                       &(Camera){.view = game->picture.camera.view});
    }
    return app_draw_interface(&game->app);
}
