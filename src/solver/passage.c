#include "solver/passage.h"

#include "sim/gait.h"
#include "solver/sight.h"

/* The player, roughly. */
static const float JUMP_SPEED = 11.2F;   /* m/s, with what holding the button adds */
static const float HOP_HEIGHT = 2.4F;    /* m over a swimmer's feet */
static const float LONGEST_JUMP = 40.0F; /* m */
static const float LOW_SIGHT = 0.35F;    /* m over the feet */
static const float HIGH_SIGHT = 1.3F;
static const float DESCENT = 0.4F;       /* the slope at which a jump may come down to a spot */
static const float SIGHT_RADIUS = 0.12F; /* m */

static const float INLAND_REACH = 4.0F; /* m: longer jumps are of use only from brink to brink */
static const float JUMP_COST = 1.5F;    /* m */
static const float RIDE_COST = 2.0F;    /* times that of running */
static const float DOUBT_COST = 60.0F;  /* m, for a jump that is a little too high or too long */
static const float DOUBT_SHARE = 1.2F;
static const float CLIMB_COST = 1.5F; /* m of throw for a metre of height */
static const float SUNK_COST = 5.0F;  /* times that of throwing through air: a disc floats */

static float gravity_at(const Course *course, const Spot *spot) {
    return gait_gravity(&course->planets[spot->planet]);
}

float jump_height(const Course *course, const Spot *spot) {
    if (spot->pad != NONE && course->pads[spot->pad].kind == PAD_BOUNCE) {
        return course->pads[spot->pad].height;
    }
    if (spot->footing == FOOTING_ALOFT) {
        float speed = glms_vec3_dot(spot->current, spot->up);
        return speed * speed / (2 * gravity_at(course, spot));
    }
    if (spot->footing == FOOTING_SUBMERGED) return HOP_HEIGHT / 2;
    if (spot->footing == FOOTING_AFLOAT) return HOP_HEIGHT;
    return JUMP_SPEED * JUMP_SPEED / (2 * gravity_at(course, spot));
}

float jump_reach(const Course *course, const Spot *spot, float rise) {
    float height = jump_height(course, spot);
    float gravity = gravity_at(course, spot);
    float seconds = sqrtf(2 * height / gravity) + sqrtf(2 * glm_max(height - rise, 0) / gravity);
    return glm_min(seconds * RUN_SPEED / spot->density, LONGEST_JUMP);
}

float spots_across(const Spot *a, const Spot *b) {
    vec3s up = vec3_unit_or(glms_vec3_add(a->up, b->up), a->up);
    return glms_vec3_norm(vec3_flatten(glms_vec3_sub(b->position, a->position), up));
}

typedef struct Pair {
    const Course *course;
    const Moment *moment;
    const Spot *low, *high;
    float across, rise; /* m */
} Pair;

static bool clear_straight(const Pair *pair, float height) {
    return sight_clear(pair->course, pair->moment,
                       vec3_step(pair->low->position, pair->low->up, height),
                       vec3_step(pair->high->position, pair->high->up, height), SIGHT_RADIUS);
}

/* Straight up from the lower spot to some way over the higher, and then across. */
static bool clear_by_elbow(const Pair *pair, float height, float extra) {
    vec3s start = vec3_step(pair->low->position, pair->low->up, LOW_SIGHT);
    vec3s elbow = vec3_step(pair->low->position, pair->low->up, pair->rise + height + extra);
    vec3s end = vec3_step(pair->high->position, pair->high->up, height);
    return sight_clear(pair->course, pair->moment, elbow, end, SIGHT_RADIUS) &&
           sight_clear(pair->course, pair->moment, start, elbow, SIGHT_RADIUS);
}

/* On a small planet a flat platform's edge is higher than its top further in. */
static bool clear_over(const Pair *pair, float height) {
    return clear_by_elbow(pair, height, 0) ||
           (pair->high->brink && clear_by_elbow(pair, height, pair->across * DESCENT));
}

/* Whether the ground between two spots is neither a cliff nor under a hazard. */
static bool ground_is_unbroken(const Pair *pair) {
    if (!pair->low->brink && !pair->high->brink) return true;
    const Course *course = pair->course;
    const Planet *planet = &course->planets[pair->low->planet];
    for (int i = 1; i < 4; i++) {
        vec3s point = glms_vec3_lerp(pair->low->position, pair->high->position, (float)i / 4);
        if (sight_steep(planet, point)) return false;
        vec3s ankle = vec3_step(planet_ground(planet, point).point, pair->low->up, 0.1F);
        int water = course_water_at(course, pair->moment, ankle).water;
        if (course_is_hazard(course, water)) return false;
    }
    return true;
}

static bool water_is_unbroken(const Pair *pair) {
    vec3s middle = glms_vec3_lerp(pair->low->position, pair->high->position, 0.5F);
    return course_water_at(pair->course, pair->moment, middle).water != NONE;
}

static bool is_plain(const Pair *pair) {
    const Spot *low = pair->low;
    const Spot *high = pair->high;
    if (pair->across > spots_near(low->spacing, high->spacing)) return false;
    if (spot_in_water(low) && spot_in_water(high)) return water_is_unbroken(pair);
    if (low->footing == FOOTING_ALOFT || high->footing == FOOTING_ALOFT)
        return low->footing == high->footing;
    if (low->solid != high->solid) return false;
    if (low->solid != NONE) return true;
    return pair->rise < pair->across && ground_is_unbroken(pair);
}

static float plain_cost(const Course *course, const Spot *from, const Spot *to) {
    vec3s span = glms_vec3_sub(to->position, from->position);
    vec3s current = glms_vec3_lerp(from->current, to->current, 0.5F);
    float speed = 2 * RUN_SPEED / (from->density + to->density) +
                  glms_vec3_dot(current, vec3_unit_or(span, VEC3_ZERO));
    if (speed < RUN_SPEED / 16) return BARRED;
    bool rides = from->solid != NONE && course->solids[from->solid].moves;
    return glms_vec3_norm(span) * RUN_SPEED / speed * (rides ? RIDE_COST : 1);
}

static float jump_cost(const Course *course, const Spot *from, const Spot *to, float across) {
    float rise = to->altitude - from->altitude;
    if (spot_bears_up(to)) rise -= WAIST_HEIGHT; /* to get in is enough */
    float margins = (glm_min(from->spacing, 2) + glm_min(to->spacing, 2)) / 2;
    float strain = glm_max(rise / jump_height(course, from),
                           (across - margins) / jump_reach(course, from, rise));
    if (strain > DOUBT_SHARE) return BARRED;
    float cost = across + fabsf(rise) / 2 + JUMP_COST * (1 + 2 * strain * strain);
    return strain > 1 ? cost + DOUBT_COST : cost;
}

static Passage passage(const Pair *pair, const Spot *from, const Spot *to, bool plain, bool open) {
    float length = glms_vec3_distance(from->position, to->position);
    bool sunk = from->footing == FOOTING_SUBMERGED && to->footing == FOOTING_SUBMERGED;
    float climb = glm_max(to->altitude - from->altitude, 0);
    bool launches = from->pad != NONE && pair->course->pads[from->pad].kind == PAD_LAUNCH;
    float walk = !open || launches ? BARRED
                 : plain           ? plain_cost(pair->course, from, to)
                                   : jump_cost(pair->course, from, to, pair->across);
    return (Passage){.walk = walk < BARRED ? walk : BARRED + length,
                     .carry = length * (sunk ? SUNK_COST : 1) + (plain ? 0 : climb * CLIMB_COST),
                     .plain = plain && walk < BARRED && from->pad == NONE};
}

static bool worth_linking(const Pair *pair, bool footed) {
    const Spot *low = pair->low;
    const Spot *high = pair->high;
    float near = spots_near(low->spacing, high->spacing);
    if (spot_bears_up(low) && spot_bears_up(high) && pair->rise > near) return false;
    if (pair->across <= near) return pair->rise <= near || high->brink || low->pad != NONE;
    if (!footed || (low->solid == high->solid && low->solid != NONE)) return false;
    if (!low->brink || !high->brink) {
        return (low->brink || high->brink) && low->solid != high->solid &&
               pair->across <= INLAND_REACH;
    }
    return jump_cost(pair->course, low, high, pair->across) < BARRED ||
           jump_cost(pair->course, high, low, pair->across) < BARRED;
}

bool passages_between(const Course *course, const Moment *moment, const Spot *a, const Spot *b,
                      Passage ways[2]) {
    bool rising = a->altitude <= b->altitude;
    Pair pair = {course, moment, rising ? a : b, rising ? b : a, spots_across(a, b)};
    pair.rise = pair.high->altitude - pair.low->altitude;
    bool footed = a->footing != FOOTING_NONE && b->footing != FOOTING_NONE;
    if (!worth_linking(&pair, footed)) return false;

    bool straight = clear_straight(&pair, LOW_SIGHT);
    bool over = !straight && clear_over(&pair, LOW_SIGHT);
    if (!straight && !over) return false;
    bool swum = spot_in_water(a) && spot_in_water(b); /* a swimmer can duck */
    bool open =
        footed &&
        (swum || (straight ? clear_straight(&pair, HIGH_SIGHT) : clear_over(&pair, HIGH_SIGHT)));
    bool plain = straight && is_plain(&pair);
    ways[0] = passage(&pair, a, b, plain, open);
    ways[1] = passage(&pair, b, a, plain, open);
    return true;
}
