#include "scene/camera_inset.h"

#include "course/query.h"

enum { CLEARING_ROUNDS = 4 }; /* a crevice takes several */

static const Framing CHASE = {.distance = 4.2F, .elevation = 27 * DEGREE, .lead = 3 * DEGREE};
static const Framing LANDING = {.distance = 15, .elevation = 50 * DEGREE};
static const float CHASE_TURN_RATE = 3;       /* 1/s */
static const float CHASE_SPEED = 3;           /* m/s; a slower disc turns the view less */
static const float CHASE_FROM = 9;            /* m; a nearer disc is plain in the main view */
static const float CHASE_LINGER = 1.2F;       /* s after the disc has stopped */
static const float LANDING_LINGER = 0.3F;     /* s, so that it does not flicker at the horizon */
static const float SUBJECT_LIFT = 0.45F;      /* m, which starts the eye's sweep off the ground */
static const float CLEAR_ENOUGH = 0.6F;       /* share of the distance */
static const float CLIMB_RATE = 5;            /* 1/s */
static const float LEAST_GRAZE = 10 * DEGREE; /* flatter than this, a far ring is only a line */
static const float PLAIN_WITHIN = 60;         /* m */
static const float RING_LIFT = 0.1F;          /* m */
static const float EDGE = 0.05F;              /* share of the picture that counts as out of it */
static const float SIGHT_RADIUS = 0.02F;      /* m */

static bool in_sight(const Viewpoint *view, const Subject *player, float aspect, vec3s position) {
    float x, y;
    Hit hit;
    return viewpoint_project(view, aspect, position, &x, &y) &&
           fmaxf(fabsf(x - 0.5F), fabsf(y - 0.5F)) < 0.5F - EDGE &&
           !course_sweep(player->course, &player->frame->moment, view->eye, position, SIGHT_RADIUS,
                         BLOCKS_VIEW, &hit);
}

/* Where the eye's sweep starts: near a position, but clear of what that lies against. */
static vec3s clear_place_near(const Subject *subject, vec3s position) {
    Contact contact;
    for (int i = 0;
         i < CLEARING_ROUNDS && course_nearest(subject->course, &subject->frame->moment, position,
                                               SUBJECT_LIFT, BLOCKS_VIEW, &contact);
         i++) {
        position = vec3_step(position, contact.normal, SUBJECT_LIFT - contact.distance);
    }
    return position;
}

/* The framing's own elevation or, if something is in the way there, the clearest of some others. */
static float clearest_elevation(const Subject *subject, Framing framing) {
    const float choices[] = {framing.elevation, 65 * DEGREE, 4 * DEGREE, 115 * DEGREE};
    float best = framing.elevation, best_share = 0;
    for (int i = 0; i < COUNT_OF(choices) && best_share < CLEAR_ENOUGH; i++) {
        framing.elevation = choices[i];
        float share = framing_clear_share(subject, framing_view(&framing, &subject->pose).eye);
        if (share <= best_share) continue;
        best = choices[i];
        best_share = share;
    }
    return best;
}

static void look_at(Camera *camera, Subject subject, vec3s position, Framing framing,
                    float seconds) {
    subject.pose = pose_make(position, course_up(subject.course, position), camera->inset_heading);
    camera->inset_heading = subject.pose.forward;
    if (camera->inset_seconds <= 0) return;

    Pose looked_at = subject.pose;
    subject.pose.position = clear_place_near(&subject, position);
    camera->inset_elevation =
        glm_lerp(clearest_elevation(&subject, framing), camera->inset_elevation,
                 camera->show_inset ? expf(-CLIMB_RATE * seconds) : 0);
    framing.elevation = camera->inset_elevation;
    camera->inset = framing_view(&framing, &looked_at);
    camera->inset.eye = glms_vec3_lerp(subject.pose.position, camera->inset.eye,
                                       framing_clear_share(&subject, camera->inset.eye));
}

static void show_landing(Camera *camera, const Subject *player, const CameraWish *wish,
                         const Viewpoint *settled, float seconds) {
    const Forecast *forecast = wish->forecast;
    vec3s to_eye = glms_vec3_sub(settled->eye, forecast->landing);
    bool edge_on =
        glms_vec3_norm(to_eye) > PLAIN_WITHIN &&
        vec3_angle(to_eye, course_up(player->course, forecast->landing)) > PI / 2 - LEAST_GRAZE;
    if (!forecast->lost &&
        (edge_on || !in_sight(settled, player, wish->aspect,
                              vec3_step(forecast->landing, forecast->normal, RING_LIFT)))) {
        camera->inset_seconds = LANDING_LINGER;
    }
    camera->inset_heading = glms_vec3_sub(forecast->landing, arc_point(&forecast->arc, 0.95F));
    look_at(camera, *player, forecast->landing, LANDING, seconds);
}

static void chase_disc(Camera *camera, const Subject *player, float seconds) {
    const DiscFrame *disc = &player->frame->disc;
    if (disc->state == DISC_HELD) camera->inset_heading = player->pose.forward;
    if (disc_in_motion(disc->state)) {
        vec3s moved =
            vec3_limit(glms_vec3_sub(disc->position, camera->disc), CHASE_SPEED * seconds);
        camera->inset_heading =
            vec3_step(camera->inset_heading, moved, CHASE_TURN_RATE / CHASE_SPEED);
        if (glms_vec3_distance(disc->position, player->pose.position) > CHASE_FROM) {
            camera->inset_seconds = CHASE_LINGER;
        }
    }
    look_at(camera, *player, disc->position, CHASE, seconds);
}

void camera_update_inset(Camera *camera, const Subject *player, const CameraWish *wish,
                         const Viewpoint *settled, float seconds) {
    camera->inset_seconds -= seconds;
    if (wish->mode == CAMERA_AIM && wish->forecast) {
        show_landing(camera, player, wish, settled, seconds);
    } else {
        chase_disc(camera, player, seconds);
        if (player->frame->disc.state == DISC_HELD || wish->mode == CAMERA_CELEBRATE) {
            camera->inset_seconds = 0;
        }
    }
    camera->show_inset = camera->inset_seconds > 0;
    camera->disc = player->frame->disc.position;
}
