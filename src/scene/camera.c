#include "scene/camera.h"

#include "course/query.h"
#include "scene/camera_inset.h"

enum { SLIDE_ROUNDS = 4 };

static const float SUBJECT_HEIGHT = 1.1F;        /* m over the feet, or the basket's foot */
static const float UP_SPEED = 120 * DEGREE;      /* a second, at the most */
static const float UP_RATE = 9;                  /* 1/s */
static const float HEADING_SPEED = 540 * DEGREE; /* a second, at the most */
static const float HEADING_RATE = 24;            /* 1/s; any slower and a mouse feels heavy */
static const float CIRCLING_SPEED = 22 * DEGREE; /* a second, round the basket */
static const float LEVEL_LAG_RATE = 14;          /* 1/s */
static const float RISE_LAG_RATE = 5;            /* 1/s; a jump moves the player, not the world */
static const float GLIDE_RATE = 3;               /* 1/s, from the player to the basket */
static const float LONGEST_LAG = 1.8F;           /* m, up or down */
static const float LONGEST_GLIDE = 18;           /* m; a basket that is further off is cut to */
static const float LONGEST_STEP = 3;             /* m; so is a player who is put further away */
static const float FOLLOW_RATE = 9;              /* 1/s, of the springs between framings */
static const float TRAVEL_RATE = 4;              /* 1/s, for the long ways up and down */
static const float TRAVEL_DISTANCE = 14;         /* m; a framing from further off is such a way */
static const float REDUCED_MOTION = 0.65F;       /* share of those rates */
static const float PLUNGE_SECONDS = 0.7F;        /* under water, before the eye follows */
static const float CLOSING_RATE = 9;             /* 1/s, when something hides the subject */
static const float OPENING_RATE = 4;             /* 1/s */
static const float FORESIGHT = 0.4F;             /* s */
static const float FORESIGHT_RATE = 12;          /* 1/s, at which it learns the eye's velocity */
static const float FURTHEST_FORESIGHT = 4;       /* m */
static const float SLIDE_SPEED = 60;             /* m/s, at the most */
static const float SLIDE_GAP = 0.01F;            /* m */

static const float TOUR_ARC = 0.06F;             /* the subject's rise, as a share of the way */
static const float TOUR_DISTANCE = 0.55F;        /* the eye's, likewise */
static const float TOUR_ELEVATION = 30 * DEGREE; /* more than at the ends */
static const float TOUR_TURN = 75 * DEGREE;      /* from which it starts */

/* A critically damped spring, solved exactly so that the frame rate does not matter. */
static void spring(float *value, float *speed, float target, float rate, float seconds) {
    float away = *value - target;
    float drift = *speed + rate * away;
    float decay = expf(-rate * seconds);
    *value = target + (away + drift * seconds) * decay;
    *speed = (*speed - rate * drift * seconds) * decay;
}

/* How much of an angle is closed in a time: in proportion to what is left, up to a top speed. */
static float closed_angle(float angle, float rate, float top_speed, float seconds) {
    float at_top_speed = glm_clamp((fabsf(angle) - top_speed / rate) / top_speed, 0, seconds);
    float left = (fabsf(angle) - top_speed * at_top_speed) * expf(-rate * (seconds - at_top_speed));
    return angle - copysignf(left, angle);
}

static Pose wanted_subject(const Course *course, const Frame *frame, const CameraWish *wish) {
    const PlayerFrame *player = &frame->player;
    vec3s heading = vec3_turn(player->heading, player->up, -wish->turn);
    Pose pose = pose_make(player->position, player->up, heading);
    if (wish->mode == CAMERA_CELEBRATE) {
        const Pose *basket = &course->basket;
        pose = pose_make(basket->position, basket->up, vec3_carry(heading, player->up, basket->up));
    }
    pose.position = vec3_step(pose.position, pose.up, SUBJECT_HEIGHT);
    return pose;
}

static Framing wanted_framing(const Subject *subject, const CameraWish *wish) {
    if (wish->mode == CAMERA_CELEBRATE) return framing_celebrate();
    if (wish->mode == CAMERA_OVERVIEW) return framing_overview(subject, wish->tilt, wish->aspect);
    if (wish->mode == CAMERA_AIM && wish->forecast) {
        return framing_aim(subject, wish->forecast, wish->aspect);
    }
    return framing_follow(subject, wish->tilt);
}

/* The heading is carried from the old up to the new, so no axis of the world takes part. */
static void turn_with_subject(Camera *camera, const Pose *wanted, const CameraWish *wish,
                              float seconds) {
    const Pose *old = &camera->subject;
    float lean = closed_angle(vec3_angle(old->up, wanted->up), UP_RATE, UP_SPEED, seconds);
    vec3s up = vec3_turn_towards(old->up, wanted->up, lean);
    vec3s heading = vec3_carry(old->forward, old->up, up);

    float turn = wish->reduced_motion ? 0 : CIRCLING_SPEED * seconds;
    if (wish->mode != CAMERA_CELEBRATE) {
        float off = vec3_angle_about(heading, vec3_carry(wanted->forward, wanted->up, up), up);
        turn = closed_angle(off, HEADING_RATE, HEADING_SPEED, seconds);
    }
    camera->subject = pose_make(wanted->position, up, vec3_turn(heading, up, turn));
}

/* On average, a move happened half a picture ago. */
static float decayed_lag(float lag, float moved, float rate, float seconds) {
    float half_decay = expf(-rate * seconds / 2);
    return (lag * half_decay - moved) * half_decay;
}

static void trail_subject(Camera *camera, vec3s moved, const CameraWish *wish, float seconds) {
    bool gliding = wish->mode == CAMERA_CELEBRATE;
    float level_rate = gliding ? GLIDE_RATE : LEVEL_LAG_RATE;
    vec3s lag = pose_local_direction(&camera->subject, camera->lag);
    moved = pose_local_direction(&camera->subject, moved);
    lag = VEC3(decayed_lag(lag.x, moved.x, level_rate, seconds),
               decayed_lag(lag.y, moved.y, level_rate, seconds),
               decayed_lag(lag.z, moved.z, gliding ? GLIDE_RATE : RISE_LAG_RATE, seconds));
    if (!gliding) lag.z = glm_clamp(lag.z, -LONGEST_LAG, LONGEST_LAG);
    camera->lag = pose_direction(&camera->subject, lag);
}

static void approach_framing(Camera *camera, Framing wanted, const CameraWish *wish,
                             float seconds) {
    Framing *framing = &camera->framing, *speed = &camera->framing_speed;
    bool travels = wish->mode != CAMERA_FOLLOW || framing->distance > TRAVEL_DISTANCE;
    float rate = travels ? TRAVEL_RATE * (wish->reduced_motion ? REDUCED_MOTION : 1) : FOLLOW_RATE;
    /* By ratio, the picture grows evenly. */
    float scale = logf(framing->distance);
    spring(&scale, &speed->distance, logf(wanted.distance), rate, seconds);
    framing->distance = expf(scale);
    spring(&framing->elevation, &speed->elevation, wanted.elevation, rate, seconds);
    spring(&framing->swing, &speed->swing, wanted.swing, rate, seconds);
    spring(&framing->lead, &speed->lead, wanted.lead, rate, seconds);
    spring(&framing->pan, &speed->pan, wanted.pan, rate, seconds);
    spring(&framing->zoom, &speed->zoom, wanted.zoom, rate, seconds);
}

static bool has_room(const Subject *subject, vec3s eye) {
    Contact contact;
    return !course_nearest(subject->course, &subject->frame->moment, eye, CAMERA_RADIUS,
                           BLOCKS_VIEW, &contact);
}

/* Slides an eye out of whatever it touches, if that keeps it near to where it was. */
static bool slide_clear(const Subject *subject, vec3s *eye, vec3s before, float most) {
    Contact contact;
    for (int round = 0; round < SLIDE_ROUNDS; round++) {
        if (!course_nearest(subject->course, &subject->frame->moment, *eye, CAMERA_RADIUS,
                            BLOCKS_VIEW, &contact)) {
            return round == 0 || glms_vec3_distance(*eye, before) <= most;
        }
        *eye = vec3_step(*eye, contact.normal, CAMERA_RADIUS + SLIDE_GAP - contact.distance);
    }
    return false;
}

/* The share of the way to an eye that is clear, now and a little further along the eye's course. */
static float clear_share_ahead(Camera *camera, const Subject *subject, vec3s eye, float seconds) {
    if (seconds > 0) {
        vec3s velocity = glms_vec3_scale(glms_vec3_sub(eye, camera->free_eye), 1 / seconds);
        camera->free_velocity =
            glms_vec3_lerp(velocity, camera->free_velocity, expf(-FORESIGHT_RATE * seconds));
    }
    camera->free_eye = eye;
    /* Level only: in every fall the eye is heading for the ground, and never reaches it. */
    vec3s ahead = vec3_flatten(glms_vec3_scale(camera->free_velocity, FORESIGHT), subject->pose.up);
    vec3s soon = glms_vec3_add(eye, vec3_limit(ahead, FURTHEST_FORESIGHT));
    return has_room(subject, soon) ? 1 : framing_clear_share(subject, soon);
}

/* What passes between the eye and the subject only eases the eye in, so a pillar going by jerks
 * nothing, and so does what the eye is about to meet. It slides along what it does meet, and only
 * where it cannot is it cut to the near side. The overview looks through roofs. */
static void place_eye(Camera *camera, const Subject *subject, bool sees_through, float seconds) {
    vec3s before = camera->view.eye;
    Pose looked_at = camera->subject;
    looked_at.position = glms_vec3_add(looked_at.position, camera->lag);
    camera->view = framing_view(&camera->framing, &looked_at);

    vec3s from = subject->pose.position, to = camera->view.eye;
    float clear = framing_clear_share(subject, to);
    float wanted = fminf(clear, clear_share_ahead(camera, subject, to, seconds));
    if (sees_through) wanted = 1;
    spring(&camera->reach, &camera->reach_speed, wanted,
           wanted < camera->reach ? CLOSING_RATE : OPENING_RATE, seconds);
    camera->view.eye = glms_vec3_lerp(from, to, camera->reach);
    if (camera->reach <= clear ||
        slide_clear(subject, &camera->view.eye, before, SLIDE_SPEED * seconds))
        return;

    camera->view.eye = glms_vec3_lerp(from, to, clear);
    if (sees_through) return;
    camera->reach = clear;
    camera->reach_speed = 0;
}

Camera camera_start(const Course *course, const Frame *frame, const CameraWish *wish) {
    Subject subject = {course, frame, wanted_subject(course, frame, wish)};
    subject.diving = framing_diving_room(&subject) > 0;
    Camera camera = {.subject = subject.pose,
                     .seconds_under = subject.diving ? PLUNGE_SECONDS : 0,
                     .framing = wanted_framing(&subject, wish),
                     .reach = 1,
                     .disc = frame->disc.position};
    bool sees_through = wish->mode == CAMERA_OVERVIEW;
    if (!sees_through) {
        camera.reach =
            framing_clear_share(&subject, framing_view(&camera.framing, &subject.pose).eye);
    }
    camera.inset_heading = glms_vec3_normalize(glms_vec3_sub(camera.disc, frame->player.position));
    place_eye(&camera, &subject, sees_through, 0);
    camera_update_inset(&camera, &subject, wish, &camera.view, 0);
    return camera;
}

void camera_update(Camera *camera, const Course *course, const Frame *frame, const CameraWish *wish,
                   float seconds) {
    Pose wanted = wanted_subject(course, frame, wish);
    vec3s moved = glms_vec3_sub(wanted.position, camera->subject.position);
    float travel = 2 * glms_vec3_norm(frame->player.velocity) * seconds + LONGEST_STEP;
    if (glms_vec3_norm(moved) > (wish->mode == CAMERA_CELEBRATE ? LONGEST_GLIDE : travel)) {
        *camera = camera_start(course, frame, wish);
        return;
    }
    turn_with_subject(camera, &wanted, wish, seconds);
    trail_subject(camera, moved, wish, seconds);

    Subject subject = {course, frame, camera->subject};
    camera->seconds_under = framing_diving_room(&subject) > 0 ? camera->seconds_under + seconds : 0;
    subject.diving = camera->seconds_under > PLUNGE_SECONDS;
    Framing framing = wanted_framing(&subject, wish);
    approach_framing(camera, framing, wish, seconds);
    place_eye(camera, &subject, wish->mode == CAMERA_OVERVIEW, seconds);
    Viewpoint settled = framing_view(&framing, &subject.pose);
    camera_update_inset(camera, &subject, wish, &settled, seconds);
}

Viewpoint camera_fly_over(const Course *course, const Frame *start, float aspect, float progress) {
    Camera end = camera_start(course, start, &(CameraWish){.aspect = aspect});
    const Pose *tee = &end.subject, *basket = &course->basket;
    Arc way = arc_make(course_planet_under(course, tee->position), tee->position,
                       course_planet_under(course, basket->position),
                       vec3_step(basket->position, basket->up, SUBJECT_HEIGHT), 0);
    way.height = arc_span(&way) * TOUR_ARC;

    float left = 1 - glm_smoothstep(0, 1, progress);
    float lift = sinf(PI * left);
    vec3s up = vec3_turn_towards(tee->up, basket->up, vec3_angle(tee->up, basket->up) * left);
    vec3s heading = vec3_turn(vec3_carry(tee->forward, tee->up, up), up, TOUR_TURN * left * left);
    Subject subject = {course, start, pose_make(arc_point(&way, left), up, heading)};

    Framing framing = end.framing;
    framing.distance *= glm_lerp(end.reach, 1, left);
    framing.distance += arc_span(&way) * TOUR_DISTANCE * lift;
    framing.elevation += TOUR_ELEVATION * lift;
    framing.lead *= 1 - lift;
    Viewpoint view = framing_view(&framing, &subject.pose);
    if (!has_room(&subject, view.eye)) {
        view.eye = glms_vec3_lerp(subject.pose.position, view.eye,
                                  framing_clear_share(&subject, view.eye));
    }
    return view;
}
