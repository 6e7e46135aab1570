#include "scene/camera_inset.h"

#include "course/query.h"

static const Shot CHASE = {.distance = 4.2F, .elevation = 27 * DEGREE, .lead = 3 * DEGREE};
static const Shot LANDING = {.distance = 15, .elevation = 50 * DEGREE};
static const float CHASE_TURN_RATE = 3;   /* 1/s */
static const float CHASE_SPEED = 3;       /* m/s; a slower disc turns the view less */
static const float CHASE_FROM = 9;        /* m; a nearer disc is plain in the main view */
static const float CHASE_LINGER = 1.2F;   /* s after the disc has stopped */
static const float LANDING_LINGER = 0.3F; /* s, so that it does not flicker at the horizon */
static const float SUBJECT_LIFT = 0.45F;  /* m, which starts the eye's sweep off the ground */
static const float RING_LIFT = 0.1F;      /* m */
static const float EDGE = 0.05F;          /* share of the picture that counts as out of it */
static const float SIGHT_RADIUS = 0.02F;  /* m */

static bool in_sight(const Viewpoint *view, const Subject *player, float aspect, vec3s position) {
    float x, y;
    Hit hit;
    return viewpoint_project(view, aspect, position, &x, &y) &&
           fmaxf(fabsf(x - 0.5F), fabsf(y - 0.5F)) < 0.5F - EDGE &&
           !course_sweep(player->course, &player->frame->moment, view->eye, position, SIGHT_RADIUS,
                         BLOCKS_VIEW, &hit);
}

static void look_at(Camera *camera, Subject subject, vec3s position, const Shot *shot) {
    vec3s up = course_up(subject.course, position);
    vec3s lifted = vec3_step(position, up, SUBJECT_LIFT);
    subject.pose = pose_make(position, up, camera->inset_heading);
    camera->inset_heading = subject.pose.forward;
    camera->inset = shot_view(shot, &subject.pose);
    subject.pose.position = lifted;
    camera->inset.eye =
        glms_vec3_lerp(lifted, camera->inset.eye, shot_clear_share(&subject, camera->inset.eye));
}

static void show_landing(Camera *camera, const Subject *player, const CameraWish *wish) {
    const Forecast *forecast = wish->forecast;
    if (!forecast->lost && !in_sight(&camera->view, player, wish->aspect,
                                     vec3_step(forecast->landing, forecast->normal, RING_LIFT))) {
        camera->inset_seconds = LANDING_LINGER;
    }
    camera->inset_heading = glms_vec3_sub(forecast->landing, arc_point(&forecast->arc, 0.95F));
    look_at(camera, *player, forecast->landing, &LANDING);
}

static void chase_disc(Camera *camera, const Subject *player, float seconds) {
    const DiscFrame *disc = &player->frame->disc;
    if (disc->state == DISC_HELD) camera->inset_heading = player->pose.forward;
    if (disc->state == DISC_FLYING || disc->state == DISC_MOVING) {
        vec3s moved =
            vec3_limit(glms_vec3_sub(disc->position, camera->disc), CHASE_SPEED * seconds);
        camera->inset_heading =
            vec3_step(camera->inset_heading, moved, CHASE_TURN_RATE / CHASE_SPEED);
        if (glms_vec3_distance(disc->position, player->pose.position) > CHASE_FROM) {
            camera->inset_seconds = CHASE_LINGER;
        }
    }
    look_at(camera, *player, disc->position, &CHASE);
}

void camera_update_inset(Camera *camera, const Subject *player, const CameraWish *wish,
                         float seconds) {
    camera->inset_seconds -= seconds;
    if (wish->mode == CAMERA_AIM && wish->forecast) {
        show_landing(camera, player, wish);
    } else {
        chase_disc(camera, player, seconds);
        if (player->frame->disc.state == DISC_HELD || wish->mode == CAMERA_CELEBRATE) {
            camera->inset_seconds = 0;
        }
    }
    camera->show_inset = camera->inset_seconds > 0;
    camera->disc = player->frame->disc.position;
}
