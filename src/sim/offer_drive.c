/* Looks over a coarse grid of throws with each disc, and then closes in on the best. Every cost is
 * in metres still to go, so that they can be added. */
#include "sim/offer_search.h"
#include "sim/route.h"

static const float LOST_COST = 1000;
static const float HAZARD_COST = 200;
static const float WATER_COST = 60;
static const float OBSTACLE_COST = 6;  /* where a disc goes after a hit is luck */
static const float SPEED_COST = 0.35F; /* per m/s of a disc's top speed: slow ones are easier */
static const float TIME_COST = 0.5F;   /* per second in the air */
static const float PITCH_COST = 0.4F;  /* per degree off the disc's own */
static const float SKID = 0.35F;       /* s: a disc runs on for about this long at its last speed */
static const float SHORE_MARGIN = 3;   /* m round a landing that should be dry too */
static const float GOOD_ENOUGH = 25;   /* a dearer throw is worth a wider search */

enum { DRIVE_STRIDE_TICKS = 8, REFINEMENTS = 3 };

typedef struct Search {
    const Thrower *thrower;
    Route route;
    Scout scout;
    int planet; /* that the throw starts on */
    Attempt best;
    float best_cost;
} Search;

static float water_cost(const Course *course, int water) {
    if (water == NONE) return 0;
    return course->waters[water].spec->hazard ? HAZARD_COST : WATER_COST;
}

/* For the ground or the water straight under a position. */
static float cost_under(const Search *search, const Planet *planet, vec3s position) {
    const Course *course = search->thrower->course;
    if (course->water_count == 0) return 0;
    vec3s bed = planet_ground(planet, position).point;
    return water_cost(course, course_water_at(course, &search->scout.moment, bed).water);
}

/* Where a disc will stop, and what the water about that place adds. */
static float landing_cost(const Search *search, const Landing *landing) {
    const Course *course = search->thrower->course;
    const Touch *touch = &landing->touch;
    if (touch->kind == TOUCH_NONE) return LOST_COST;
    const Planet *planet = &course->planets[course_planet_at(course, touch->center)];
    Pose site = pose_make(touch->center, planet_up(planet, touch->center), landing->velocity);
    bool lands =
        touch->kind == TOUCH_SURFACE && glms_vec3_dot(touch->normal, site.up) > FLOOR_SLOPE;
    if (!lands) {
        vec3s below = planet_ground(planet, touch->center).point;
        float wet = glm_max(water_cost(course, touch->water), cost_under(search, planet, below));
        return route_remaining(&search->route, below) + OBSTACLE_COST + wet;
    }
    float skid = SKID * glms_vec3_dot(landing->velocity, site.forward);
    float cost = route_remaining(&search->route, pose_point(&site, VEC3(0, skid, 0)));
    const vec3s margins[] = {
        {{0, -SHORE_MARGIN, 0}}, {{-SHORE_MARGIN, skid / 2, 0}}, {{SHORE_MARGIN, skid / 2, 0}},
        {{0, skid, 0}},          {{0, skid + SHORE_MARGIN, 0}},
    };
    float wet = 0;
    for (int i = 0; i < COUNT_OF(margins); i++)
        wet += cost_under(search, planet, pose_point(&site, margins[i]));
    /* A platform in the water is better than the water. */
    return cost + wet / (touch->solid == NONE ? COUNT_OF(margins) : 3 * COUNT_OF(margins));
}

static float style_cost(const Search *search, const Attempt *attempt, const Landing *landing) {
    const DiscSpec *spec = search->thrower->course->bag[attempt->disc].spec;
    return SPEED_COST * spec->top_speed + PITCH_COST * fabsf(attempt->pitch - spec->pitch) +
           TIME_COST * (float)landing->ticks * TICK_SECONDS;
}

/* Keeps the best, and leaves each attempt turned by as much as it drifted. */
static void try_batch(Search *search, Attempt attempts[BATCH_LANES]) {
    Landing landings[BATCH_LANES];
    thrower_scout(search->thrower, &search->scout, attempts, landings);
    for (int i = 0; i < BATCH_LANES; i++) {
        float cost =
            landing_cost(search, &landings[i]) + style_cost(search, &attempts[i], &landings[i]);
        if (cost < search->best_cost) {
            search->best = attempts[i];
            search->best_cost = cost;
        }
        float drift =
            thrower_correction(search->thrower, landings[i].touch.center, search->scout.target);
        if (fabsf(drift) < PI / 2) attempts[i].turn += drift;
    }
}

/* The disc's own throw, straight at the goal. */
static Attempt plain_attempt(const Search *search, int disc, float power) {
    const Thrower *thrower = search->thrower;
    const DiscSpec *spec = thrower->course->bag[disc].spec;
    int16_t turn = world_turn_towards(thrower->world, thrower->course, search->scout.target);
    return (Attempt){disc, turn_to_angle(turn), power, spec->pitch, spec->hyzer};
}

/* From the least useful power to full, in a number of steps. */
static float power_step(int step, int count) {
    return glm_lerp(1, 0.35F, (float)step / (float)(count - 1));
}

static void try_plain(Search *search, int disc) {
    enum { POWERS = BATCH_LANES / 2, LOFT_DEGREES = 12 };
    Attempt attempts[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = plain_attempt(search, disc, power_step(i % POWERS, POWERS));
        if (i >= POWERS) attempts[i].pitch += LOFT_DEGREES;
    }
    try_batch(search, attempts);
    try_batch(search, attempts);
}

/* For another planet, a ledge, or the far side of a wall. */
static void try_steep(Search *search, int disc) {
    static const float PITCHES[BATCH_LANES / 2] = {28, 36, 44, 52, 60, 68, 76, 86};
    Attempt attempts[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = plain_attempt(search, disc, i % 2 ? 0.8F : 1);
        attempts[i].pitch = PITCHES[i / 2];
    }
    try_batch(search, attempts);
}

/* Round whatever is in the way. */
static void try_aside(Search *search, int disc) {
    enum { POWERS = 4 };
    static const float TURNS[] = {-12, 12, -25, 25, -42, 42, -65, 65}; /* degrees */
    Attempt attempts[COUNT_OF(TURNS) * POWERS];
    for (int i = 0; i < COUNT_OF(attempts); i++) {
        attempts[i] = plain_attempt(search, disc, power_step(i % POWERS, POWERS + 1));
        attempts[i].turn += TURNS[i / POWERS] * DEGREE;
    }
    for (int i = 0; i < COUNT_OF(attempts); i += BATCH_LANES) try_batch(search, attempts + i);
}

/* Tries the neighbours of the best throw, `reach` times a usual step away. */
static void refine(Search *search, float reach) {
    static const float TURN_STEP = 5 * DEGREE, POWER_STEP = 0.045F, PITCH_STEP = 5;
    static const struct {
        signed char turn, power, pitch;
    } STEPS[BATCH_LANES] = {
        {1, 0, 0},  {-1, 0, 0},  {0, 1, 0},  {0, -1, 0},  {1, 1, 0},  {1, -1, 0},
        {-1, 1, 0}, {-1, -1, 0}, {0, 0, 1},  {0, 0, -1},  {0, 1, -1}, {0, -1, 1},
        {1, 0, 1},  {-1, 0, 1},  {1, 0, -1}, {-1, 0, -1},
    };
    Attempt attempts[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = search->best;
        attempts[i].turn += reach * TURN_STEP * (float)STEPS[i].turn;
        attempts[i].power =
            glm_min(attempts[i].power + reach * POWER_STEP * (float)STEPS[i].power, 1);
        attempts[i].pitch += reach * PITCH_STEP * (float)STEPS[i].pitch;
    }
    try_batch(search, attempts);
}

Attempt search_drive(const Thrower *thrower) {
    const Course *course = thrower->course;
    Search search = {
        .thrower = thrower,
        .route = route_to_basket(course),
        .scout = {course, thrower->world->moment, DRIVE_STRIDE_TICKS},
        .planet = course_planet_at(course, thrower->start.position),
        .best_cost = FLT_MAX,
    };
    search.scout.target = search.route.legs[search.planet].exit;
    for (int disc = 0; disc < course->bag_count; disc++) {
        if (thrower->disc != NONE && thrower->disc != disc) continue;
        try_plain(&search, disc);
        if (search.planet != search.route.last_planet) try_steep(&search, disc);
    }
    if (search.best_cost > GOOD_ENOUGH) {
        try_steep(&search, search.best.disc);
        try_aside(&search, search.best.disc);
    }
    for (int round = 0; round < REFINEMENTS; round++) refine(&search, 1 / (float)(1 << round));
    return search.best;
}
