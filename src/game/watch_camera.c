#include "game/watch_camera.h"

#include "course/query.h"

static const float FLYING_SPEED = 12.0F;       /* m/s at the ground */
static const float SPEED_BY_HEIGHT = 0.8F;     /* m/s more for each metre above it */
static const float CLEARANCE = 0.5F;           /* m */
static const float CEILING = 1000.0F;          /* m */
static const float LOOK_SPEED = 100 * DEGREE;  /* a second */
static const float DRAG_ANGLE = 0.2F * DEGREE; /* for each count of the mouse */
static const float STEEPEST = 85 * DEGREE;
static const float UP_SPEED = 120 * DEGREE; /* a second */

static CameraWish wish_of(const WatchCamera *watcher, const App *app, const Frame *frame) {
    CameraMode mode = frame->disc.state == DISC_HOLED ? CAMERA_CELEBRATE : CAMERA_FOLLOW;
    return (CameraWish){.mode = watcher->view == VIEW_OVERVIEW ? CAMERA_OVERVIEW : mode,
                        .aspect = app_aspect(app),
                        .reduced_motion = watcher->reduced_motion};
}

void watch_camera_cut(WatchCamera *watcher, const App *app, const Frame *frame) {
    if (watcher->view == VIEW_FREE) return;
    CameraWish wish = wish_of(watcher, app, frame);
    watcher->camera = camera_start(app->course, frame, &wish);
}

void watch_camera_next_view(WatchCamera *watcher, const App *app, const Frame *frame) {
    watcher->view = (watcher->view + 1) % VIEW_COUNT;
    watcher->up = course_up(app->course, watcher->camera.view.eye);
    watcher->camera.show_inset = false;
    if (watcher->view == VIEW_OVERVIEW) watch_camera_cut(watcher, app, frame);
}

static vec3s fly(const Course *course, const Viewpoint *view, vec2s move, float seconds) {
    const Planet *planet = course_planet_under(course, view->eye);
    float speed = FLYING_SPEED + SPEED_BY_HEIGHT * planet_ground(planet, view->eye).height;
    vec3s way = vec3_step(glms_vec3_scale(view->forward, move.y),
                          glms_vec3_cross(view->forward, view->up), move.x);
    vec3s eye = vec3_step(view->eye, way, speed * seconds);
    float height = planet_ground(planet, eye).height;
    return vec3_step(eye, planet_up(planet, eye), glm_clamp(height, CLEARANCE, CEILING) - height);
}

/* The heading is carried round the planet, so that flying straight on stays level. */
static void steer_freely(WatchCamera *watcher, const App *app, const Actions *actions) {
    Viewpoint *view = &watcher->camera.view;
    vec2s look = glms_vec2_scale(actions->look, LOOK_SPEED * app->seconds);
    if (app->ui.pointer.down && app->ui.dragged == NONE) {
        look = glms_vec2_muladds(actions->mouse, DRAG_ANGLE, look);
    }
    float pitch = exact_asin(glms_vec3_dot(view->forward, watcher->up));
    pitch = glm_clamp(pitch + look.y, -STEEPEST, STEEPEST);
    vec3s right = glms_vec3_cross(view->forward, view->up);
    vec3s eye = fly(app->course, view, actions->move, app->seconds);

    vec3s up = vec3_turn_towards(watcher->up, course_up(app->course, eye), UP_SPEED * app->seconds);
    vec3s heading = vec3_carry(glms_vec3_cross(watcher->up, right), watcher->up, up);
    heading = vec3_turn(vec3_tangent(heading, up), up, -look.x);
    watcher->up = up;
    view->eye = eye;
    view->forward = vec3_step(glms_vec3_scale(heading, cosf(pitch)), up, sinf(pitch));
    view->up = vec3_tangent(up, view->forward);
}

void watch_camera_update(WatchCamera *watcher, App *app, const Frame *frame, float seconds) {
    Actions actions = actions_take(&app->input.queue, app->now, app->input.settings.dead_zone);
    if (watcher->view == VIEW_FREE) {
        steer_freely(watcher, app, &actions);
        return;
    }
    CameraWish wish = wish_of(watcher, app, frame);
    camera_update(&watcher->camera, app->course, frame, &wish, fmaxf(seconds, app->seconds));
}
