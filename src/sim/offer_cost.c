/* What the end of a throw leaves to do. Every cost is in metres, so that they can be added. */
#include "sim/basket.h"
#include "sim/offer_search.h"

static const float LOST_COST = 1000;
static const float HAZARD_COST = 200;
static const float WATER_COST = 70;
static const float IDLE_COST = 90;    /* for getting no nearer: even water is better */
static const float LEAST_GAIN = 14;   /* m that count as nearer; less if the basket is near */
static const float BLIND_COST = 20;   /* for a lie with a wall between it and a basket nearby */
static const float OBSTACLE_COST = 6; /* where a disc goes after a hit is luck */
static const float SHORE_MARGIN = 3;  /* m round a landing that should be dry too */
static const float PUTT_RISE = 0.6F;  /* m */
static const float DECK_REACH = 0.5F; /* m to a platform that would hold a disc up */

/* Where a disc comes down, facing the way that it goes. */
typedef struct Touchdown {
    const Course *course;
    const Moment *moment;
    const Planet *planet;
    Pose pose;
    bool on_deck;
    float before; /* the metres that there were to go */
} Touchdown;

/* Where a disc ends that runs on to a place ahead and aside: on the same deck if that
 * reaches so far, and otherwise on the ground or the bed under it. */
static vec3s lie_near(const Touchdown *down, float right, float forward) {
    const Planet *planet = down->planet;
    vec3s place = pose_point(&down->pose, VEC3(right, forward, 0));
    Contact deck;
    bool held =
        down->on_deck &&
        course_nearest(down->course, down->moment, place, DECK_REACH, ROLE_PLATFORM, &deck) &&
        deck.solid != NONE && glms_vec3_dot(deck.normal, down->pose.up) > LYING_COSINE;
    return held ? place : planet_ground(planet, place).point;
}

static float water_cost(const Course *course, int water) {
    if (water == NONE) return 0;
    return course_is_hazard(course, water) ? HAZARD_COST : WATER_COST;
}

static float wetness_cost(const Touchdown *down, vec3s lie) {
    return water_cost(down->course, course_water_at(down->course, down->moment, lie).water);
}

/* The share of a line that comes before any solid. */
static float clear_share(const Touchdown *down, vec3s from, vec3s to) {
    Hit hit;
    bool blocked = course_sweep(down->course, down->moment, from, to, 0, BLOCKS_DISC, &hit) &&
                   hit.contact.solid != NONE;
    return blocked ? hit.fraction : 1;
}

/* It looks from the basket, since a lie against a wall may put the hand inside that. */
static bool putt_is_blocked(const Touchdown *down, vec3s lie) {
    vec3s hand = vec3_step(lie, planet_up(down->planet, lie), PLAYER_HEIGHT);
    vec3s chains = basket_target(&down->course->basket);
    Arc putt = arc_make(down->planet, chains, down->planet, hand, PUTT_RISE);
    vec3s apex = arc_point(&putt, 0.5F);
    return clear_share(down, chains, apex) < 1 || clear_share(down, apex, hand) < 1;
}

bool is_idle(float before, float remaining) {
    return before - remaining < glm_min(LEAST_GAIN, before / 5);
}

static float distance_cost(const Touchdown *down, const Route *route, vec3s lie) {
    const Course *course = down->course;
    bool blind = within_putting_range(course, lie) && putt_is_blocked(down, lie);
    float remaining = route_remaining(route, lie);
    bool idle = is_idle(down->before, remaining) && down->before > PUTTING_RANGE;
    return remaining + (blind ? BLIND_COST : 0) + (idle ? IDLE_COST : 0);
}

/* The water that a throw would find if it were a little off. */
static float shore_cost(const Touchdown *down, float skid) {
    if (down->course->water_count == 0) return 0;
    const struct {
        float right, forward;
    } misses[] = {{0, -SHORE_MARGIN},
                  {-SHORE_MARGIN, skid / 2},
                  {SHORE_MARGIN, skid / 2},
                  {0, skid + SHORE_MARGIN}};
    float cost = 0;
    for (int i = 0; i < COUNT_OF(misses); i++) {
        cost += wetness_cost(down, lie_near(down, misses[i].right, misses[i].forward));
    }
    return cost / (COUNT_OF(misses) + 1);
}

float landing_cost(const Route *route, const Moment *moment, float before, const Landing *landing) {
    const Course *course = route->course;
    const Touch *touch = &landing->touch;
    if (touch->kind == TOUCH_NONE) return LOST_COST;
    const Planet *planet = course_planet_under(course, touch->center);
    vec3s up = planet_up(planet, touch->center);
    bool on_deck = touch->solid != NONE;
    Pose pose = pose_make(touch->center, on_deck ? touch->normal : up, landing->velocity);
    Touchdown down = {course, moment, planet, pose, on_deck, before};
    if (touch->kind != TOUCH_SURFACE || glms_vec3_dot(touch->normal, up) < LYING_COSINE) {
        vec3s under = planet_ground(planet, touch->center).point;
        float wet =
            touch->water != NONE ? water_cost(course, touch->water) : wetness_cost(&down, under);
        return distance_cost(&down, route, under) + OBSTACLE_COST + wet;
    }
    float skid = disc_likely_skid(landing->velocity, touch->normal, touch->surface);
    skid *= clear_share(&down, touch->center, pose_point(&pose, VEC3(0, skid, 0)));
    vec3s lie = lie_near(&down, 0, skid);
    return distance_cost(&down, route, lie) +
           glm_max(wetness_cost(&down, lie), shore_cost(&down, skid));
}
