#include "solver/errand.h"

#include "solver/sight.h"

static const float LIE_REACH = 1.9F;    /* m from the body, to be safe */
static const float STAR_REACH = 0.9F;   /* m */
static const float SWITCH_REACH = 0.6F; /* m */
static const float LIE_RANGE = 4.0F;    /* m round it, in which to look for spots */
static const float STAR_RANGE = 200.0F; /* far, for a pad may throw the player through it */
enum { ARC_SAMPLES = 200 };

Errand errand_to_switch(const Course *course, int index) {
    return (Errand){ERRAND_SWITCH, index, course->switches[index].pose.position};
}

Errand errand_to_star(const Course *course, int index) {
    return (Errand){ERRAND_STAR, index, course->stars[index].center};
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

static bool rides(const Chart *chart, const Errand *errand) {
    return errand->kind == ERRAND_LIE && errand->index != NONE &&
           solid_never_stops(&chart->course->solids[errand->index]);
}

Approaches approaches(const Chart *chart, const Errand *errand) {
    float range = errand->kind == ERRAND_STAR || rides(chart, errand)
                      ? STAR_RANGE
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

static bool star_in_reach(const Course *course, const Spot *spot, float across, float rise) {
    float climb = rise - PLAYER_HEIGHT - STAR_REACH;
    bool jumps = climb <= jump_height(course, spot) && (rise > -STAR_REACH || spot->brink);
    float reach = spot->brink ? 0.7F * jump_reach(course, spot, climb) : 0;
    return jumps && across < reach + STAR_REACH + spot->spacing;
}

static bool can_do_from(const Chart *chart, const Errand *errand, const Spot *spot) {
    const Course *course = chart->course;
    if (spot->footing == FOOTING_NONE) return false;
    if (spot->footing == FOOTING_ALOFT && errand->kind == ERRAND_LIE) return false;
    if (rides(chart, errand)) return spot->solid == errand->index;
    bool star = errand->kind == ERRAND_STAR;
    if (star && spot->pad != NONE && launch_passes(&course->pads[spot->pad], errand->position)) {
        return true;
    }
    float across =
        glms_vec3_norm(vec3_flatten(glms_vec3_sub(errand->position, spot->position), spot->up));
    float rise = planet_altitude(&course->planets[spot->planet], errand->position) - spot->altitude;
    if (star &&
        glms_vec3_dot(spot->up, planet_up(&course->planets[spot->planet], errand->position)) < 0)
        return false;
    float reach = errand->kind == ERRAND_LIE ? LIE_REACH : SWITCH_REACH;
    float slope = spot->solid == NONE && !spot->brink ? across / 2 : 0;
    float beyond = glm_max(glm_max(-rise, rise - PLAYER_HEIGHT) - slope, 0);
    float aside = glm_max(across - spot->spacing * (spot->brink ? 0.5F : 0.8F), 0);
    bool near = star ? star_in_reach(course, spot, across, rise)
                     : aside * aside + beyond * beyond < reach * reach;
    if (!near) return false;
    vec3s eye = vec3_step(spot->position, spot->up, star ? glm_max(rise, 1) : PLAYER_HEIGHT - 0.1F);
    vec3s knee = vec3_step(spot->position, spot->up, STEP_HEIGHT);
    vec3s seen = vec3_step(errand->position, spot->up, 0.15F);
    return sight_clear(course, &chart->moment, knee, seen, 0) ||
           (sight_clear(course, &chart->moment, eye, seen, 0) &&
            sight_clear(course, &chart->moment, knee, eye, 0));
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
