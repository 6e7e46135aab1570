#include "scene/framing.h"

#include "course/query.h"
#include "scene/placement.h"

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

static const Framing CELEBRATION = {.distance = 6, .elevation = 17 * DEGREE, .lead = 5 * DEGREE};

Viewpoint framing_view(const Framing *framing, const Pose *subject) {
    Pose axes = *subject;
    axes_turn(&axes.forward, &axes.up, -framing->elevation);
    axes_turn(&axes.forward, &axes.right, -framing->swing);
    vec3s eye = vec3_step(subject->position, axes.forward, -framing->distance);
    axes_turn(&axes.forward, &axes.right, framing->pan);
    axes_turn(&axes.forward, &axes.up, framing->lead);
    return (Viewpoint){eye, axes.forward, axes.up, CAMERA_FIELD - framing->zoom};
}

float framing_clear_share(const Subject *subject, vec3s eye) {
    Hit hit;
    bool blocked = course_sweep(subject->course, &subject->frame->moment, subject->pose.position,
                                eye, CAMERA_RADIUS, BLOCKS_VIEW, &hit);
    return blocked ? hit.fraction : 1;
}

const Planet *framing_planet(const Subject *subject) {
    return course_planet_under(subject->course, subject->pose.position);
}

/* How far the horizon of the bare planet lies under the subject's level, as a framing sees it. */
static float horizon_dip(const Subject *subject, const Framing *framing) {
    const Planet *planet = framing_planet(subject);
    float back = framing->distance * cosf(framing->elevation);
    float over_center = planet->radius + fmaxf(planet_altitude(planet, subject->pose.position), 0) +
                        framing->distance * sinf(framing->elevation);
    return acosf(planet->radius / hypotf(back, over_center)) - atan2f(back, over_center);
}

/* Looks down from further back in a long fall, so that the player sees where it will end. */
static void show_drop(const Subject *subject, Framing *framing) {
    vec3s below = vec3_step(subject->pose.position, subject->pose.up, -LONGEST_DROP);
    float height = framing_clear_share(subject, below) * LONGEST_DROP;
    float drop = fmaxf(height - JUMP_DROP, 0);
    framing->distance += drop * DROP_DISTANCE;
    framing->elevation = fmaxf(framing->elevation, FOLLOW_ELEVATION + drop * DROP_ELEVATION);
    float ground = atan2f(framing->distance * sinf(framing->elevation) + height,
                          framing->distance * cosf(framing->elevation));
    framing->lead = fminf(framing->lead, DROP_SHOWN - (ground - framing->elevation));
}

float framing_diving_room(const Subject *subject) {
    Immersion immersion =
        course_water_at(subject->course, &subject->frame->moment, subject->pose.position);
    return fmaxf(immersion.depth - DIVE_DEPTH, 0);
}

/* Follows a diver under the surface. */
static void dive(const Subject *subject, Framing *framing) {
    framing->distance = DIVE_DISTANCE;
    framing->elevation = fminf(FOLLOW_ELEVATION, framing_diving_room(subject) / DIVE_DISTANCE);
}

/* Looks over a wall or a bank behind the subject, if some height lets it. */
static void climb(const Subject *subject, Framing *framing) {
    for (Framing higher = *framing; higher.elevation < HIGHEST_CLIMB;
         higher.elevation += CLIMB_STEP) {
        if (framing_clear_share(subject, framing_view(&higher, &subject->pose).eye) >
            CLEAR_ENOUGH) {
            *framing = higher;
            return;
        }
    }
}

Framing framing_follow(const Subject *subject, float tilt) {
    float smallness = fmaxf(MOON_RADIUS - framing_planet(subject)->radius, 0);
    Framing framing = {FOLLOW_DISTANCE + smallness * MOON_DISTANCE, FOLLOW_ELEVATION,
                       .lead = FOLLOW_LEAD};
    /* The horizon sinks as the eye rises. */
    for (int round = 0; round < HORIZON_ROUNDS; round++) {
        framing.elevation = glm_clamp(horizon_dip(subject, &framing) + OVER_HORIZON,
                                      FOLLOW_ELEVATION, STEEPEST_FOLLOW);
    }
    Stance stance = subject->frame->player.stance;
    if (stance == STANCE_AIRBORNE || stance == STANCE_LAUNCHED) show_drop(subject, &framing);
    if (subject->diving) dive(subject, &framing);

    float wanted = fmaxf(framing.elevation - tilt, framing.lead - HIGHEST_ELEVATION);
    framing.elevation = glm_clamp(wanted, LOWEST_ELEVATION, HIGHEST_ELEVATION);
    framing.lead += fmaxf(framing.elevation - wanted, 0);
    climb(subject, &framing);
    return framing;
}

static Framing framing_from(const Pose *subject, vec3s eye, vec3s target) {
    vec3s local = pose_local_point(subject, eye);
    Framing framing = {.distance = glms_vec3_norm(local),
                       .elevation = PI / 2 + atan2f(local.y, local.z),
                       .swing = atan2f(local.x, hypotf(local.y, local.z))};
    Viewpoint view = framing_view(&framing, subject);
    viewpoint_angles(&view, target, &framing.pan, &framing.lead);
    return framing;
}

Framing framing_overview(const Subject *subject, float tilt, float aspect) {
    const Planet *planet = framing_planet(subject);
    vec3s here = planet_direction(planet, subject->pose.position);
    vec3s basket = planet_direction(planet, subject->course->basket.position);
    vec3s over =
        vec3_turn_towards(here, basket, fminf(vec3_angle(here, basket) / 2, OVERVIEW_TOWARDS));
    over = vec3_turn(over, subject->pose.right, glm_clamp(tilt, -OVERVIEW_TILT, OVERVIEW_TILT));

    float corners = (sqrtf(3) - 1) * planet->core;
    float size = planet->radius + corners + fmaxf(planet->terrain.highest, 0);
    float half_field = atanf(tanf(CAMERA_FIELD / 2) * fminf(aspect, 1) / OVERVIEW_MARGIN);
    vec3s eye = vec3_step(planet->center, over, size / sinf(half_field));
    return framing_from(&subject->pose, eye, planet->center);
}

Framing framing_celebrate(void) {
    return CELEBRATION;
}
