/* Finds, for each of a few styles, the power and the turn that carry a disc into the chains. */
#include "sim/basket.h"
#include "sim/offer_search.h"

static const float STEEP_ALLOWANCE = 0.45F; /* m, for a disc that comes straight down */
static const float FAIR_MISS = 0.2F;        /* m from the middle of the chains */
enum { POWER_HALVINGS = 9, PUTT_STRIDE_TICKS = 6, LONGEST_PUTT_TICKS = 4 * TICKS_PER_SECOND };

/* In degrees: the loft above the line to the chains, and the hyzer. The earlier is the better: soft
 * enough that a miss stays near, and straight unless something is in the way. */
static const struct {
    float loft, hyzer;
} STYLES[BATCH_LANES] = {
    {18, 0},  {14, 0},   {23, 0},  {10, 0},   {29, 0}, {6, 0},  {36, 0}, {2, 0},
    {14, 30}, {14, -30}, {20, 55}, {20, -55}, {44, 0}, {-6, 0}, {55, 0}, {65, 0},
};

/* Over the ground, since a disc follows the planet's curve. */
static float degrees_up_to(const Thrower *thrower, vec3s target) {
    const Course *course = thrower->course;
    vec3s from = thrower->start.position;
    const Planet *planet = course_planet_under(course, from);
    float climb = planet_altitude(planet, target) - planet_altitude(planet, from);
    return exact_asin(climb / glm_max(glms_vec3_distance(from, target), 0.01F)) / DEGREE;
}

static bool falls_short(const Landing *landing) {
    return glms_vec3_distance2(landing->nearest, landing->touch.center) < 1e-6F;
}

/* How far over the best line the disc passed or, if it was coming straight down, beyond it. The
 * best line for a steep disc is under the target, to clear the basket's top. */
static float excess_height(const Thrower *thrower, const Landing *landing, vec3s target) {
    const Release *start = &thrower->start;
    vec3s left = glms_vec3_cross(start->up, glms_vec3_sub(target, start->position));
    vec3s way = glms_vec3_normalize(landing->nearest_velocity);
    vec3s above = glms_vec3_normalize(glms_vec3_cross(way, left));
    float steepness = glm_max(-glms_vec3_dot(way, thrower->course->basket.up), 0);
    return glms_vec3_dot(glms_vec3_sub(landing->nearest, target), above) +
           STEEP_ALLOWANCE * steepness * steepness;
}

static void home_in(const Thrower *thrower, const Scout *scout, Attempt attempts[BATCH_LANES]) {
    float step = attempts[0].power;
    for (int round = 0; round < POWER_HALVINGS; round++) {
        Landing landings[BATCH_LANES];
        thrower_scout(thrower, scout, attempts, landings);
        step /= 2;
        for (int i = 0; i < BATCH_LANES; i++) {
            const Landing *landing = &landings[i];
            bool over = !falls_short(landing) && excess_height(thrower, landing, scout->target) > 0;
            attempts[i].power += over ? -step : step;
            attempts[i].turn += thrower_correction(thrower, landing->nearest, scout->target);
        }
    }
}

static bool putt_with(const Thrower *thrower, int disc, Attempt *putt) {
    const Course *course = thrower->course;
    const Pose *basket = &course->basket;
    Scout scout = {.course = course,
                   .moment = thrower->world->moment,
                   .stride_ticks = PUTT_STRIDE_TICKS,
                   .open_ground = true,
                   .target = basket_target(basket),
                   .most_ticks = LONGEST_PUTT_TICKS,
                   .calm = true};
    float turn = turn_to_angle(world_turn_towards(thrower->world, course, scout.target));
    float line = degrees_up_to(thrower, scout.target);
    Attempt attempts[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = (Attempt){disc, turn, 0.5F, line + STYLES[i].loft, STYLES[i].hyzer};
    }
    home_in(thrower, &scout, attempts);

    Landing open[BATCH_LANES], real[BATCH_LANES];
    thrower_scout(thrower, &scout, attempts, open);
    scout.open_ground = false;
    scout.stride_ticks = 2;
    thrower_scout(thrower, &scout, attempts, real);
    int best = NONE;
    float least_miss = FLT_MAX;
    for (int i = 0; i < BATCH_LANES; i++) {
        const Touch *touch = &real[i].touch;
        bool holed =
            touch->kind == TOUCH_TRAY || (touch->kind == TOUCH_CHAINS &&
                                          basket_catches(basket, touch->center, real[i].velocity));
        float miss = glm_max(glms_vec3_distance(open[i].nearest, scout.target), FAIR_MISS);
        if (!holed || miss >= least_miss) continue;
        best = i;
        least_miss = miss;
    }
    if (best != NONE) *putt = attempts[best];
    return best != NONE;
}

bool search_putt(const Thrower *thrower, Attempt *putt) {
    if (thrower->disc != NONE) return putt_with(thrower, thrower->disc, putt);
    const Course *course = thrower->course;
    int slowest = 0, fastest = 0;
    for (int i = 1; i < course->bag_count; i++) {
        float speed = course->bag[i].spec->top_speed;
        if (speed < course->bag[slowest].spec->top_speed) slowest = i;
        if (speed > course->bag[fastest].spec->top_speed) fastest = i;
    }
    return putt_with(thrower, slowest, putt) ||
           (fastest != slowest && putt_with(thrower, fastest, putt));
}
