#include "solver/errand.h"

#include "solver/sight.h"

static const float LIE_REACH = 1.9F;    /* m from the body, to be safe */
static const float STAR_REACH = 0.9F;   /* m */
static const float SWITCH_REACH = 0.6F; /* m */
static const float LIE_RANGE = 4.0F;    /* m round it, in which to look for spots */
static const float FAR_RANGE = 200.0F;  /* m, for a star on a pad's arc or a lie on a ferry */
static const float JUMP_SHARE = 0.7F; /* of a jump's length, after which it is too low for a star */
static const float EYE_HEIGHT = 1.4F; /* m */
static const float SIGHT_LIFT = 0.15F; /* m over the errand */
enum { ARC_SAMPLES = 200 };

Errand errand_to_disc(const World *world) {
    return (Errand){ERRAND_LIE, world->disc.solid, world->disc.flight.position};
}

Errand errand_to_switch(const Course *course, int index) {
    return (Errand){ERRAND_SWITCH, index, course->switches[index].pose.position};
}

Errand errand_to_star(const Course *course, int index) {
    return (Errand){ERRAND_STAR, index, course->stars[index].center};
}

bool errand_take_nearest(const Course *course, ErrandKind kind, vec3s position, uint32_t *among,
                         Errand *errand) {
    assert(kind != ERRAND_LIE);
    bool stars = kind == ERRAND_STAR;
    float least = INFINITY;
    for (int i = 0; i < (stars ? course->star_count : course->switch_count); i++) {
        Errand candidate = stars ? errand_to_star(course, i) : errand_to_switch(course, i);
        float distance = glms_vec3_distance(position, candidate.position);
        if (!(*among >> i & 1) || distance >= least) continue;
        *errand = candidate;
        least = distance;
    }
    if (least == INFINITY) return false;
    *among &= ~(1U << errand->index);
    return true;
}

vec3s errand_position(const Errand *errand, const World *world) {
    bool lying = errand->kind == ERRAND_LIE && world->disc.state == DISC_RESTING;
    return lying ? world->disc.flight.position : errand->position;
}

bool errand_done(const Errand *errand, const World *world, const Course *course) {
    if (errand->kind == ERRAND_LIE) return world->score.in_hand;
    if (errand->kind == ERRAND_STAR) return world->score.stars >> errand->index & 1;
    return !course_switch_ready(course, &world->moment, errand->index);
}

bool errand_rides(const Errand *errand, const Course *course) {
    return errand->kind == ERRAND_LIE && errand->index != NONE &&
           solid_never_stops(&course->solids[errand->index]);
}

Approaches approaches(const Chart *chart, const Errand *errand) {
    float range = errand->kind == ERRAND_STAR || errand_rides(errand, chart->course)
                      ? FAR_RANGE
                      : LIE_RANGE + chart->spots[chart_locate(chart, errand->position)].spacing;
    return (Approaches){chart, errand, nearby(&chart->tree, bounds_round(errand->position, range))};
}

static bool launch_passes(const Pad *pad, vec3s star) {
    for (int i = 0; i <= ARC_SAMPLES && pad->kind == PAD_LAUNCH; i++) {
        vec3s feet = arc_point(&pad->arc, (float)i / ARC_SAMPLES);
        if (glms_vec3_distance(feet, star) < PLAYER_HEIGHT + STAR_REACH) return true;
    }
    return false;
}

/* Where an errand is, from a spot. */
typedef struct Offset {
    float across, rise; /* m */
} Offset;

static Offset offset_from(const Course *course, const Spot *spot, vec3s position) {
    const Planet *planet = &course->planets[spot->planet];
    bool far_side = glms_vec3_dot(spot->up, planet_up(planet, position)) < 0;
    vec3s level = vec3_flatten(glms_vec3_sub(position, spot->position), spot->up);
    return (Offset){far_side ? INFINITY : glms_vec3_norm(level),
                    planet_altitude(planet, position) - spot->altitude};
}

static bool within_a_jump(const Course *course, const Spot *spot, Offset offset) {
    float climb = offset.rise - PLAYER_HEIGHT - STAR_REACH;
    if (climb > jump_height(course, spot) || (offset.rise < -STAR_REACH && !spot->brink))
        return false;
    float reach = spot->brink ? JUMP_SHARE * jump_reach(course, spot, climb) : 0;
    return offset.across < reach + STAR_REACH + spot->spacing;
}

/* A spot stands for the ground about it, which slopes, and which ends sooner at a brink. */
static bool within_reach(const Spot *spot, Offset offset, float reach) {
    float slope = spot->solid == NONE && !spot->brink ? offset.across / 2 : 0;
    float beyond = glm_max(glm_max(-offset.rise, offset.rise - PLAYER_HEIGHT) - slope, 0);
    float aside = glm_max(offset.across - spot->spacing * (spot->brink ? 0.5F : 0.8F), 0);
    return aside * aside + beyond * beyond < reach * reach;
}

static bool in_sight(const Chart *chart, const Spot *spot, vec3s position, float eye_height) {
    vec3s eye = vec3_step(spot->position, spot->up, eye_height);
    vec3s knee = vec3_step(spot->position, spot->up, STEP_HEIGHT);
    vec3s seen = vec3_step(position, spot->up, SIGHT_LIFT);
    return sight_clear(chart->course, &chart->moment, knee, seen, 0) ||
           (sight_clear(chart->course, &chart->moment, eye, seen, 0) &&
            sight_clear(chart->course, &chart->moment, knee, eye, 0));
}

static bool can_do_from(const Chart *chart, const Errand *errand, const Spot *spot) {
    const Course *course = chart->course;
    if (spot->footing == FOOTING_NONE) return false;
    if (errand_rides(errand, course)) return spot->solid == errand->index;
    Offset offset = offset_from(course, spot, errand->position);
    if (errand->kind == ERRAND_STAR) {
        if (spot->pad != NONE && launch_passes(&course->pads[spot->pad], errand->position))
            return true;
        return within_a_jump(course, spot, offset) &&
               in_sight(chart, spot, errand->position, glm_max(offset.rise, EYE_HEIGHT));
    }
    return spot->footing != FOOTING_ALOFT &&
           within_reach(spot, offset, errand->kind == ERRAND_LIE ? LIE_REACH : SWITCH_REACH) &&
           in_sight(chart, spot, errand->position, EYE_HEIGHT);
}

bool approaches_next(Approaches *ways) {
    while (nearby_next(&ways->near)) {
        ways->spot = ways->near.item;
        if (can_do_from(ways->chart, ways->errand, &ways->chart->spots[ways->spot])) return true;
    }
    return false;
}

bool errand_within(const Chart *chart, const Errand *errand, const bool *reached) {
    for (Approaches ways = approaches(chart, errand); approaches_next(&ways);) {
        if (reached[ways.spot]) return true;
    }
    return false;
}
