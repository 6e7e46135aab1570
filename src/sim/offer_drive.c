/* Finds the disc and the power for a plain throw at the goal. Going round or over things, and
 * allowing for the wind, are the game, and are left to the player. */
#include "course/query.h"
#include "sim/offer_search.h"

/* What makes a throw harder, in the metres of landing_cost. */
static const float SPEED_COST = 0.6F; /* per m/s of a disc's top speed: slow ones are easier */
static const float PITCH_COST = 0.4F; /* per degree off the disc's own */
static const float TIME_COST = 0.5F;  /* per second in the air */
static const float LONG_SECONDS = 7;  /* a longer flight magnifies the least error */
static const float LONG_COST = 2;     /* per square second beyond that */

static const float LEAST_POWER = 0.35F, LOB_POWER = 0.66F;
enum { DRIVE_STRIDE_TICKS = 8, LONGEST_DRIVE_TICKS = 11 * TICKS_PER_SECOND };

typedef struct Search {
    const Thrower *thrower;
    Route route;
    float before; /* m to go from the hand */
    Scout scout;
    float turn; /* that faces the goal */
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

static void try_each_disc(Search *search, bool steep) {
    const Thrower *thrower = search->thrower;
    for (int disc = 0; disc < thrower->course->bag_count; disc++) {
        if (thrower->disc != NONE && thrower->disc != disc) continue;
        if (steep) {
            try_steep(search, disc, 1);
            try_steep(search, disc, LOB_POWER);
        } else {
            try_every_power(search, disc);
        }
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
    int planet = course_planet_at(course, thrower->start.position);
    search.before = route_remaining(&search.route, thrower->start.position);
    search.scout.target = search.route.legs[planet].exit;
    search.turn = turn_to_angle(world_turn_towards(thrower->world, course, search.scout.target));

    try_each_disc(&search, false);
    bool crossing = planet != search.route.last_planet;
    bool gets_nowhere = search.best_remainder >= search.before;
    if (crossing || gets_nowhere) try_each_disc(&search, true);
    return search.best;
}
