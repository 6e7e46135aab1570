/* The aiming framing. The further round the planet a throw goes, the higher the eye climbs over the
 * player; it then backs away until everything fits and the landing is well over the horizon. */
#include "course/basket.h"
#include "scene/framing.h"

enum { PATH_SIGHTS = 8, MAX_SIGHTS = 2 * PATH_SIGHTS + 4, SEARCH_ROUNDS = 12 };

static const float LEAST_ELEVATION = 15 * DEGREE;
static const float PUTT_RISE = 1.3F, DRIVE_RISE = 1.8F; /* for each degree round the planet */
static const float ELEVATION_PER_METRE = 0.2F * DEGREE; /* so that even flat ground opens out */
static const float MOST_ELEVATION = 146 * DEGREE;
static const float FURTHEST_ANGLE = 82 * DEGREE; /* round the planet; the inset shows the rest */
static const float SWING = 14 * DEGREE;          /* from straight behind, an arc is only a line */
static const float SWING_PER_ELEVATION = 0.1F;   /* and from above likewise */
static const float NEAREST = 4.6F;               /* m */
static const float FURTHEST = 160;               /* m */
static const float PUTT_CARRY = 9;               /* m; up to here the ground may be seen edge-on */
static const float DRIVE_CARRY = 35;             /* m; from here it is seen at DRIVE_GRAZE */
static const float PUTT_GRAZE = -2 * DEGREE;
static const float DRIVE_GRAZE = 30 * DEGREE;
static const float FLAT_GRAZE = 12 * DEGREE; /* is enough where the ground hardly curves */
static const float LONG_GRAZE = 20 * DEGREE; /* at FURTHEST_ANGLE, or the player would be a speck */
static const float OVER_GRAZE =
    0.65F; /* the share more that the eye climbs, or no distance would do */
static const float BASKET_BEYOND = 25;    /* m from the landing, within which it is shown */
static const float BASKET_FORGOTTEN = 45; /* m */
static const float USED_HEIGHT = 0.61F;   /* shares of the field, clear of the HUD */
static const float USED_WIDTH = 0.62F;
static const float ABOVE_MIDDLE = 0.03F;    /* of the field: the meter takes the bottom */
static const float MOST_ZOOM = 23 * DEGREE; /* where it is the horizon that sets the distance */
static const float ZOOM_DISTANCE = 25;      /* m; from nearer, it zooms less */
static const float CLEAR_ENOUGH = 0.8F;     /* share of the distance */

/* Under a roof there is no room to climb. */
static const Framing OVER_SHOULDER = {NEAREST, 9 * DEGREE, SWING, 4 * DEGREE, 8 * DEGREE};

typedef struct Sights {
    vec3s points[MAX_SIGHTS]; /* to have in the picture */
    int count;
    vec3s ground, up; /* the place to have over the horizon */
    float graze;      /* radians by which the eye is to be over its level */
    float angle;      /* radians round the planet to the furthest of them */
} Sights;

static void add_sight(Sights *sights, const Subject *subject, vec3s point) {
    assert(sights->count < MAX_SIGHTS);
    sights->points[sights->count++] = vec3_approach(subject->pose.position, point, FURTHEST);
}

/* The basket draws the view to itself gradually, as the landing comes near it. */
static void add_basket(Sights *sights, const Subject *subject, const Forecast *forecast) {
    const Pose *basket = &subject->course->basket;
    float miss = glms_vec3_distance(forecast->landing, basket->position);
    float angle = vec3_angle(subject->pose.up, basket->up);
    float ahead = glms_vec3_dot(
        subject->pose.forward,
        vec3_tangent(glms_vec3_sub(basket->position, subject->pose.position), subject->pose.up));
    float share = (1 - glm_smoothstep(BASKET_BEYOND, BASKET_FORGOTTEN, miss)) *
                  (1 - glm_smoothstep(FURTHEST_ANGLE, 1.2F * FURTHEST_ANGLE, angle)) *
                  glm_smoothstep(0.3F, 0.7F, ahead);
    vec3s top = vec3_step(basket->position, basket->up, BASKET_TOP);
    add_sight(sights, subject, glms_vec3_lerp(sights->ground, top, share));
    sights->angle += fmaxf(fminf(angle, FURTHEST_ANGLE) - sights->angle, 0) * share;
}

static Sights gather_sights(const Subject *subject, const Forecast *forecast) {
    const Arc *arc = &forecast->arc;
    bool comes_down = !forecast->lost && arc->start == arc->end;
    float angle = comes_down ? fabsf(arc->angle) : 0;
    float shown = angle > FURTHEST_ANGLE ? FURTHEST_ANGLE / angle : 1;
    Sights sights = {.ground = arc_point(arc, shown), .angle = angle * shown, .graze = -PI / 2};
    sights.up = planet_up(arc->end, sights.ground);
    if (comes_down) {
        float length = glm_smoothstep(FURTHEST_ANGLE / 2, FURTHEST_ANGLE, angle);
        float graze = fminf(glm_lerp(DRIVE_GRAZE, LONG_GRAZE, length), FLAT_GRAZE + angle / 2);
        sights.graze =
            glm_lerp(PUTT_GRAZE, graze, glm_smoothstep(PUTT_CARRY, DRIVE_CARRY, forecast->carry));
    }

    const PlayerFrame *player = &subject->frame->player;
    add_sight(&sights, subject, player->position);
    add_sight(&sights, subject, vec3_step(player->position, player->up, PLAYER_HEIGHT));
    for (int i = 1; i <= PATH_SIGHTS; i++) {
        float t = shown * (float)i / PATH_SIGHTS;
        add_sight(&sights, subject, arc_point(arc, t));
        add_sight(&sights, subject,
                  forecast->points[(int)(t * (float)(forecast->point_count - 1))]);
    }
    add_basket(&sights, subject, forecast);
    return sights;
}

/* Turns and narrows the view to the sights, and says whether they are then all well in it. */
static bool frame_sights(Framing *framing, const Pose *subject, const Sights *sights,
                         float aspect) {
    framing->pan = framing->lead = 0;
    Viewpoint view = framing_view(framing, subject);
    float left = 0, right = 0, bottom = 0, top = 0;
    for (int i = 0; i < sights->count; i++) {
        float across, over;
        viewpoint_angles(&view, sights->points[i], &across, &over);
        left = fminf(left, across);
        right = fmaxf(right, across);
        bottom = fminf(bottom, over);
        top = fmaxf(top, over);
    }
    framing->pan = (left + right) / 2;

    float field = fmaxf((top - bottom) / USED_HEIGHT,
                        2 * atanf(tanf((right - left) / 2) / (aspect * USED_WIDTH)));
    framing->zoom =
        glm_clamp(CAMERA_FIELD - field, 0,
                  MOST_ZOOM * glm_smoothstep(NEAREST, ZOOM_DISTANCE, framing->distance));
    framing->lead = (bottom + top) / 2 - ABOVE_MIDDLE * (CAMERA_FIELD - framing->zoom);
    float graze = PI / 2 - vec3_angle(sights->up, glms_vec3_sub(view.eye, sights->ground));
    return field <= CAMERA_FIELD && right - left < PI && graze >= sights->graze;
}

/* To the least distance from which the sights fit. */
static void back_away(Framing *framing, const Pose *subject, const Sights *sights, float aspect) {
    float too_near = NEAREST, far_enough = FURTHEST;
    for (int round = 0; round < SEARCH_ROUNDS; round++) {
        framing->distance = sqrtf(too_near * far_enough);
        if (frame_sights(framing, subject, sights, aspect)) {
            far_enough = framing->distance;
        } else {
            too_near = framing->distance;
        }
    }
}

Framing framing_aim(const Subject *subject, const Forecast *forecast, float aspect) {
    Sights sights = gather_sights(subject, forecast);
    float reach = fminf(glms_vec3_distance(subject->pose.position, sights.ground), FURTHEST / 2);
    float rise = glm_lerp(PUTT_RISE, DRIVE_RISE, glm_smoothstep(PUTT_CARRY, DRIVE_CARRY, reach));
    float elevation = LEAST_ELEVATION + sights.angle * rise + reach * ELEVATION_PER_METRE;
    elevation =
        fminf(fmaxf(elevation, sights.angle + sights.graze * (1 + OVER_GRAZE)), MOST_ELEVATION);
    for (int side = 1; side >= -1; side--) {
        Framing framing = {.elevation = elevation,
                           .swing = (float)side * (SWING + elevation * SWING_PER_ELEVATION)};
        back_away(&framing, &subject->pose, &sights, aspect);
        if (framing_clear_share(subject, framing_view(&framing, &subject->pose).eye) > CLEAR_ENOUGH)
            return framing;
    }
    return OVER_SHOULDER;
}
