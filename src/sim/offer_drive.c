/* Finds the disc and the power for a plain throw at the goal. Going round or over things, and
 * allowing for the wind, are the game: it looks further only if a plain throw would get nowhere. */
#include "course/query.h"
#include "sim/offer_search.h"

/* What makes a throw harder, in the metres of landing_cost. */
static const float SPEED_COST = 0.6F; /* per m/s of a disc's top speed: slow ones are easier */
static const float PITCH_COST = 0.4F; /* per degree off the disc's own */
static const float TIME_COST = 0.5F;  /* per second in the air */
static const float PENALTY_COST = 200;
static const float LONG_SECONDS = 7; /* a longer flight magnifies the least error */
static const float LONG_COST = 2;    /* per square second beyond that */

static const float LEAST_POWER = 0.35F, LOB_POWER = 0.66F;
enum { DRIVE_STRIDE_TICKS = 8, LONGEST_DRIVE_TICKS = 11 * TICKS_PER_SECOND };

typedef struct Search {
    const Thrower *thrower;
    Route route;
    float before; /* m to go from the hand */
    Scout scout;
    float turn; /* that faces the goal */
    bool among_hazards;
    Attempt best;
    float best_cost;
    float best_remainder; /* the part of that which is for where it ends */
} Search;

static float style_cost(const Search *search, const Attempt *attempt, const Landing *landing) {
    const DiscSpec *spec = search->thrower->course->bag[attempt->disc].spec;
    float seconds = (float)landing->ticks * TICK_SECONDS;
    return SPEED_COST * spec->top_speed + PITCH_COST * fabsf(attempt->pitch - spec->pitch) +
           TIME_COST * seconds + LONG_COST * glm_pow2(glm_max(seconds - LONG_SECONDS, 0));
}

/* Past half way round a planet a landing lies behind the thrower, on the same line. */
static float drift_of(const Search *search, const Landing *landing) {
    float drift = thrower_correction(search->thrower, landing->touch.center, search->scout.target);
    return fabsf(drift) < PI / 2 ? drift : drift - glm_signf(drift) * PI;
}

/* Keeps the best. */
static void try_batch(Search *search, const Attempt attempts[BATCH_LANES]) {
    Landing landings[BATCH_LANES];
    thrower_scout(search->thrower, &search->scout, attempts, landings);
    for (int i = 0; i < BATCH_LANES; i++) {
        float remainder =
            landing_cost(&search->route, &search->scout.moment, search->before, &landings[i]);
        float cost = remainder + style_cost(search, &attempts[i], &landings[i]);
        if (cost >= search->best_cost) continue;
        /* A scout stops at the first contact, and a disc can go on from there into a hazard. */
        if (search->among_hazards && thrower_is_penalised(search->thrower, &attempts[i])) {
            cost += PENALTY_COST;
            remainder += PENALTY_COST;
        }
        if (cost >= search->best_cost) continue;
        search->best = attempts[i];
        search->best_cost = cost;
        search->best_remainder = remainder;
    }
}

/* The disc's own throw, straight at the goal. */
static Attempt plain_attempt(const Search *search, int disc, float power) {
    const DiscSpec *spec = search->thrower->course->bag[disc].spec;
    return (Attempt){disc, search->turn, power, spec->pitch, spec->hyzer};
}

/* Each power is flown once to see its drift, and judged once it is turned to allow for that. */
static void try_every_power(Search *search, int disc) {
    Attempt attempts[BATCH_LANES];
    Landing landings[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] =
            plain_attempt(search, disc, glm_lerp(1, LEAST_POWER, (float)i / (BATCH_LANES - 1)));
    }
    thrower_scout(search->thrower, &search->scout, attempts, landings);
    for (int i = 0; i < BATCH_LANES; i++) attempts[i].turn += drift_of(search, &landings[i]);
    try_batch(search, attempts);
}

/* For another planet, a ledge, or the far side of a wall. */
static void try_steep(Search *search, int disc, float power) {
    static const float PITCHES[BATCH_LANES / 2] = {28, 36, 44, 52, 60, 68, 76, 86};
    Attempt attempts[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = plain_attempt(search, disc, i % 2 ? 0.8F * power : power);
        attempts[i].pitch = PITCHES[i / 2];
    }
    try_batch(search, attempts);
}

static void try_lobs(Search *search, int disc) {
    try_steep(search, disc, 1);
    try_steep(search, disc, LOB_POWER);
}

/* Round whatever is in the way, as far as the other way round a small planet. */
static void try_aside(Search *search, int disc) {
    enum { POWERS = 4 };
    static const float TURNS[] = {-15, 15, -30,  30,  -50, 50,
                                  -75, 75, -120, 120, 165, 180}; /* degrees */
    Attempt attempts[COUNT_OF(TURNS) * POWERS];
    for (int i = 0; i < COUNT_OF(attempts); i++) {
        attempts[i] =
            plain_attempt(search, disc, glm_lerp(1, LEAST_POWER, (float)(i % POWERS) / POWERS));
        attempts[i].turn += TURNS[i / POWERS] * DEGREE;
    }
    for (int i = 0; i < COUNT_OF(attempts); i += BATCH_LANES) try_batch(search, attempts + i);
}

static void try_each_disc(Search *search, void (*try)(Search *search, int disc)) {
    const Thrower *thrower = search->thrower;
    for (int disc = 0; disc < thrower->course->bag_count; disc++) {
        if (thrower->disc == NONE || thrower->disc == disc) try(search, disc);
    }
}

Attempt search_drive(const Thrower *thrower) {
    const Course *course = thrower->course;
    Search search = {
        .thrower = thrower,
        .route = route_to_basket(course),
        .scout = {course, thrower->world->moment, DRIVE_STRIDE_TICKS, .calm = true,
                  .most_ticks = LONGEST_DRIVE_TICKS},
        .best_cost = FLT_MAX,
    };
    for (int i = 0; i < course->water_count; i++)
        search.among_hazards |= course->waters[i].spec->hazard;
    int planet = course_planet_at(course, thrower->start.position);
    search.before = route_remaining(&search.route, thrower->start.position);
    search.scout.target = search.route.legs[planet].exit;
    search.turn = turn_to_angle(world_turn_towards(thrower->world, course, search.scout.target));

    try_each_disc(&search, try_every_power);
    bool crossing = planet != search.route.last_planet;
    if (crossing || is_idle(search.before, search.best_remainder)) try_each_disc(&search, try_lobs);
    if (is_idle(search.before, search.best_remainder)) try_each_disc(&search, try_aside);
    return search.best;
}
