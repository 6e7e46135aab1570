#include "scene/camera_shot.h"

#include "course/query.h"

enum { HORIZON_ROUNDS = 3 };

static const float FOLLOW_DISTANCE = 9.3F;         /* m */
static const float FOLLOW_ELEVATION = 31 * DEGREE; /* at the least */
static const float STEEPEST_FOLLOW = 50 * DEGREE;
static const float FOLLOW_LEAD = 6 * DEGREE;        /* puts the player under the middle */
static const float OVER_HORIZON = 14 * DEGREE;      /* the ground that shows beyond the player */
static const float MOON_RADIUS = 45;                /* m; on less, the camera stands further back */
static const float MOON_DISTANCE = 0.1F;            /* m for each metre less */
static const float LOWEST_ELEVATION = 2 * DEGREE;   /* from here, looking up turns only the view */
static const float HIGHEST_ELEVATION = 85 * DEGREE; /* and likewise of the view, upwards */
static const float JUMP_DROP = 2.5F;                /* m; the shadow of a lower jump is in view */
static const float LONGEST_DROP = 14;               /* m; further down, nothing more changes */
static const float DROP_DISTANCE = 0.35F;           /* m further back for each metre of drop */
static const float DROP_ELEVATION = 2.2F * DEGREE;  /* likewise */
static const float DROP_SHOWN = 16 * DEGREE; /* under the middle of the picture, at the most */
static const float DIVE_DEPTH = 0.6F;        /* m over the subject before the eye dives */
static const float DIVE_DISTANCE = 5.5F;     /* m */
static const float CLIMB_STEP = 14 * DEGREE; /* in looking over what is in the way */
static const float HIGHEST_CLIMB = 72 * DEGREE;
static const float CLEAR_ENOUGH = 0.6F;     /* share of the distance */
static const float OVERVIEW_MARGIN = 1.42F; /* the picture over the planet, clear of the HUD */
static const float OVERVIEW_TOWARDS = 45 * DEGREE; /* round from the player, to the basket */
static const float OVERVIEW_TILT = 60 * DEGREE;    /* either way */

static const Shot CELEBRATION = {.distance = 6, .elevation = 17 * DEGREE, .lead = 5 * DEGREE};

/* Turns one of two axes that are at right angles towards the other, and that one with it. */
static void turn_axes(vec3s *first, vec3s *second, float angle) {
    vec3s turned = vec3_step(glms_vec3_scale(*first, cosf(angle)), *second, sinf(angle));
    *second = vec3_step(glms_vec3_scale(*second, cosf(angle)), *first, -sinf(angle));
    *first = turned;
}

Viewpoint shot_view(const Shot *shot, const Pose *subject) {
    Pose axes = *subject;
    turn_axes(&axes.forward, &axes.up, -shot->elevation);
    turn_axes(&axes.forward, &axes.right, -shot->swing);
    vec3s eye = vec3_step(subject->position, axes.forward, -shot->distance);
    turn_axes(&axes.forward, &axes.right, shot->pan);
    turn_axes(&axes.forward, &axes.up, shot->lead);
    return (Viewpoint){eye, axes.forward, axes.up, CAMERA_FIELD - shot->zoom};
}

float shot_clear_share(const Subject *subject, vec3s eye) {
    Hit hit;
    bool blocked = course_sweep(subject->course, &subject->frame->moment, subject->pose.position,
                                eye, CAMERA_RADIUS, BLOCKS_VIEW, &hit);
    return blocked ? hit.fraction : 1;
}

const Planet *shot_planet(const Subject *subject) {
    return course_planet_under(subject->course, subject->pose.position);
}

/* How far the horizon of the bare planet lies under the subject's level, as a shot sees it. */
static float horizon_dip(const Subject *subject, const Shot *shot) {
    const Planet *planet = shot_planet(subject);
    float back = shot->distance * cosf(shot->elevation);
    float over_center = planet->radius + fmaxf(planet_altitude(planet, subject->pose.position), 0) +
                        shot->distance * sinf(shot->elevation);
    return acosf(planet->radius / hypotf(back, over_center)) - atan2f(back, over_center);
}

/* Looks down from further back in a long fall, so that the player sees where it will end. */
static void show_drop(const Subject *subject, Shot *shot) {
    vec3s below = vec3_step(subject->pose.position, subject->pose.up, -LONGEST_DROP);
    float height = shot_clear_share(subject, below) * LONGEST_DROP;
    float drop = fmaxf(height - JUMP_DROP, 0);
    shot->distance += drop * DROP_DISTANCE;
    shot->elevation = fmaxf(shot->elevation, FOLLOW_ELEVATION + drop * DROP_ELEVATION);
    float ground = atan2f(shot->distance * sinf(shot->elevation) + height,
                          shot->distance * cosf(shot->elevation));
    shot->lead = fminf(shot->lead, DROP_SHOWN - (ground - shot->elevation));
}

float shot_diving_room(const Subject *subject) {
    Immersion immersion =
        course_water_at(subject->course, &subject->frame->moment, subject->pose.position);
    return fmaxf(immersion.depth - DIVE_DEPTH, 0);
}

/* Follows a diver under the surface. */
static void dive(const Subject *subject, Shot *shot) {
    shot->distance = DIVE_DISTANCE;
    shot->elevation = fminf(FOLLOW_ELEVATION, shot_diving_room(subject) / DIVE_DISTANCE);
}

/* Looks over a wall or a bank behind the subject, if some height lets it. */
static void climb(const Subject *subject, Shot *shot) {
    for (Shot higher = *shot; higher.elevation < HIGHEST_CLIMB; higher.elevation += CLIMB_STEP) {
        if (shot_clear_share(subject, shot_view(&higher, &subject->pose).eye) > CLEAR_ENOUGH) {
            *shot = higher;
            return;
        }
    }
}

Shot shot_follow(const Subject *subject, float tilt) {
    float smallness = fmaxf(MOON_RADIUS - shot_planet(subject)->radius, 0);
    Shot shot = {FOLLOW_DISTANCE + smallness * MOON_DISTANCE, FOLLOW_ELEVATION,
                 .lead = FOLLOW_LEAD};
    /* The horizon sinks as the eye rises. */
    for (int round = 0; round < HORIZON_ROUNDS; round++) {
        shot.elevation = glm_clamp(horizon_dip(subject, &shot) + OVER_HORIZON, FOLLOW_ELEVATION,
                                   STEEPEST_FOLLOW);
    }
    Stance stance = subject->frame->player.stance;
    if (stance == STANCE_AIRBORNE || stance == STANCE_LAUNCHED) show_drop(subject, &shot);
    if (subject->diving) dive(subject, &shot);

    float wanted = fmaxf(shot.elevation - tilt, shot.lead - HIGHEST_ELEVATION);
    shot.elevation = glm_clamp(wanted, LOWEST_ELEVATION, HIGHEST_ELEVATION);
    shot.lead += fmaxf(shot.elevation - wanted, 0);
    climb(subject, &shot);
    return shot;
}

static Shot shot_from(const Pose *subject, vec3s eye, vec3s target) {
    vec3s local = pose_local_point(subject, eye);
    Shot shot = {.distance = glms_vec3_norm(local),
                 .elevation = PI / 2 + atan2f(local.y, local.z),
                 .swing = atan2f(local.x, hypotf(local.y, local.z))};
    Viewpoint view = shot_view(&shot, subject);
    viewpoint_angles(&view, target, &shot.pan, &shot.lead);
    return shot;
}

Shot shot_overview(const Subject *subject, float tilt, float aspect) {
    const Planet *planet = shot_planet(subject);
    vec3s here = planet_direction(planet, subject->pose.position);
    vec3s basket = planet_direction(planet, subject->course->basket.position);
    vec3s over =
        vec3_turn_towards(here, basket, fminf(vec3_angle(here, basket) / 2, OVERVIEW_TOWARDS));
    over = vec3_turn(over, subject->pose.right, glm_clamp(tilt, -OVERVIEW_TILT, OVERVIEW_TILT));

    float corners = (sqrtf(3) - 1) * planet->core;
    float size = planet->radius + corners + fmaxf(planet->terrain.highest, 0);
    float half_field = atanf(tanf(CAMERA_FIELD / 2) * fminf(aspect, 1) / OVERVIEW_MARGIN);
    vec3s eye = vec3_step(planet->center, over, size / sinf(half_field));
    return shot_from(&subject->pose, eye, planet->center);
}

Shot shot_celebrate(void) {
    return CELEBRATION;
}
