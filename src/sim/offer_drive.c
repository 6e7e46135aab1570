/* Looks over a coarse grid of throws with each disc, and then closes in on the best. */
#include "course/query.h"
#include "sim/offer_search.h"

/* What makes a throw harder, in the metres of landing_cost. */
static const float SPEED_COST = 0.6F; /* per m/s of a disc's top speed: slow ones are easier */
static const float PITCH_COST = 0.4F; /* per degree off the disc's own */
static const float TURN_COST = 2;     /* per radian away from the goal */
static const float TIME_COST = 0.5F;  /* per second in the air */
static const float LONG_SECONDS = 7;  /* a longer flight magnifies the least error */
static const float LONG_COST = 2;     /* per square second beyond that */

static const float STILL_HOPEFUL = 14; /* what a finer power and turn can make up */
static const float NEAR_ENOUGH = 4;    /* a throw that leaves more is worth a wider search */
static const float ISLAND_RADIUS = 2;  /* m: a smaller platform is not worth trying for */
static const float ISLAND_REACH = 70;  /* m */
static const float LAP_RADIUS = 25;    /* m: on a smaller planet the long way round is in reach */

static const float LEAST_POWER = 0.35F, LOB_POWER = 0.66F, FINE_POWER_STEP = 0.014F;
static const float LOFT = 12; /* degrees */
enum { DRIVE_STRIDE_TICKS = 8, LONGEST_DRIVE_TICKS = 11 * TICKS_PER_SECOND, REFINEMENTS = 3 };

typedef struct Search {
    const Thrower *thrower;
    Route route;
    float before; /* m to go from the hand */
    Scout scout;
    float turn; /* along the way that is being tried */
    Attempt best;
    float best_cost;
    float best_remainder; /* the part of that which is for where it ends */
} Search;

static float style_cost(const Search *search, const Attempt *attempt, const Landing *landing) {
    const DiscSpec *spec = search->thrower->course->bag[attempt->disc].spec;
    float seconds = (float)landing->ticks * TICK_SECONDS;
    return SPEED_COST * spec->top_speed + PITCH_COST * fabsf(attempt->pitch - spec->pitch) +
           TURN_COST * fabsf(attempt->turn - search->turn) + TIME_COST * seconds +
           LONG_COST * glm_pow2(glm_max(seconds - LONG_SECONDS, 0));
}

/* An attempt that has been flown. */
typedef struct Trial {
    float cost;
    float drift; /* the turn that would have put it on the line to the goal */
} Trial;

/* Past half way round a planet a landing lies behind the thrower, on the same line. */
static float drift_of(const Search *search, const Landing *landing) {
    float drift = thrower_correction(search->thrower, landing->touch.center, search->scout.target);
    return fabsf(drift) < PI / 2 ? drift : drift - glm_signf(drift) * PI;
}

/* Keeps the best. `trials` may be NULL. */
static void try_batch(Search *search, const Attempt attempts[BATCH_LANES],
                      Trial trials[BATCH_LANES]) {
    Landing landings[BATCH_LANES];
    thrower_scout(search->thrower, &search->scout, attempts, landings);
    for (int i = 0; i < BATCH_LANES; i++) {
        float remainder =
            landing_cost(&search->route, &search->scout.moment, search->before, &landings[i]);
        float cost = remainder + style_cost(search, &attempts[i], &landings[i]);
        if (trials) trials[i] = (Trial){cost, drift_of(search, &landings[i])};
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

/* From the least useful power to full, in a number of steps. */
static float power_step(int step, int count) {
    return glm_lerp(1, LEAST_POWER, (float)step / (float)(count - 1));
}

enum { COARSE_POWERS = BATCH_LANES / 2 };

/* A disc's best level throw and its best lofted one, each turned to allow for its drift. */
typedef struct Leads {
    Attempt attempts[2];
    float cost;
} Leads;

static Leads try_every_power(Search *search, int disc) {
    Attempt attempts[BATCH_LANES];
    Trial trials[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = plain_attempt(search, disc, power_step(i % COARSE_POWERS, COARSE_POWERS));
        if (i >= COARSE_POWERS) attempts[i].pitch += LOFT;
    }
    try_batch(search, attempts, trials);
    Leads leads = {.cost = FLT_MAX};
    for (int half = 0; half < 2; half++) {
        int first = half * COARSE_POWERS, best = first;
        for (int i = first; i < first + COARSE_POWERS; i++) {
            if (trials[i].cost < trials[best].cost) best = i;
        }
        leads.attempts[half] = attempts[best];
        leads.attempts[half].turn += trials[best].drift;
        leads.cost = glm_min(leads.cost, trials[best].cost);
    }
    return leads;
}

static void try_finer_powers(Search *search, const Leads *leads) {
    Attempt attempts[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = leads->attempts[i / COARSE_POWERS];
        float most = glm_min(attempts[i].power + FINE_POWER_STEP * (COARSE_POWERS - 1) / 2, 1);
        attempts[i].power = most - FINE_POWER_STEP * (float)(i % COARSE_POWERS);
    }
    try_batch(search, attempts, NULL);
}

/* For another planet, a ledge, or the far side of a wall. */
static void try_steep(Search *search, int disc, float power) {
    static const float PITCHES[BATCH_LANES / 2] = {28, 36, 44, 52, 60, 68, 76, 86};
    Attempt attempts[BATCH_LANES];
    for (int i = 0; i < BATCH_LANES; i++) {
        attempts[i] = plain_attempt(search, disc, i % 2 ? 0.8F * power : power);
        attempts[i].pitch = PITCHES[i / 2];
    }
    try_batch(search, attempts, NULL);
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
    for (int i = 0; i < COUNT_OF(attempts); i += BATCH_LANES) try_batch(search, attempts + i, NULL);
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
    try_batch(search, attempts, NULL);
}

static void try_each_disc(Search *search, bool steep) {
    const Thrower *thrower = search->thrower;
    Leads leads[MAX_BAG];
    int count = 0;
    for (int disc = 0; disc < thrower->course->bag_count; disc++) {
        if (thrower->disc != NONE && thrower->disc != disc) continue;
        leads[count++] = try_every_power(search, disc);
        if (steep) try_steep(search, disc, 1);
    }
    for (int i = 0; i < count; i++) {
        if (leads[i].cost < search->best_cost + STILL_HOPEFUL) try_finer_powers(search, &leads[i]);
    }
}

/* Starts afresh on another line, and keeps to it if it is better. */
static void try_line(Search *search, vec3s goal, float turn_away, bool steep) {
    const Thrower *thrower = search->thrower;
    Search other = *search;
    other.scout.target = goal;
    other.turn =
        turn_to_angle(world_turn_towards(thrower->world, thrower->course, goal)) + turn_away;
    other.best_cost = FLT_MAX;
    try_each_disc(&other, steep);
    if (other.best_cost < search->best_cost) *search = other;
}

static bool is_island(const Solid *solid, int planet) {
    float radius = glm_min(solid->body.half.x, solid->body.half.y);
    return solid->role == ROLE_PLATFORM && solid->planet == planet && radius >= ISLAND_RADIUS;
}

/* The grid can miss an island altogether, so this aims at the best one in reach. */
static void try_island(Search *search, int planet) {
    const Course *course = search->thrower->course;
    float worthwhile = search->best_remainder - STILL_HOPEFUL, least = worthwhile;
    vec3s island = VEC3_ZERO;
    for (int i = 0; i < course->solid_count; i++) {
        const Solid *solid = &course->solids[i];
        if (!is_island(solid, planet)) continue;
        vec3s top = course_object_position(course, &search->scout.moment, solid->object);
        float way = ground_distance(&course->planets[planet], search->thrower->start.position, top);
        float remaining = route_remaining(&search->route, top);
        if (way > ISLAND_REACH || way < solid->body.half.x || remaining >= least) continue;
        least = remaining;
        island = top;
    }
    if (least < worthwhile) try_line(search, island, 0, true);
}

static int longest_disc(const Thrower *thrower) {
    if (thrower->disc != NONE) return thrower->disc;
    const Disc *bag = thrower->course->bag;
    int longest = 0;
    for (int disc = 1; disc < thrower->course->bag_count; disc++) {
        if (bag[disc].spec->top_speed > bag[longest].spec->top_speed) longest = disc;
    }
    return longest;
}

Attempt search_drive(const Thrower *thrower) {
    const Course *course = thrower->course;
    Search search = {
        .thrower = thrower,
        .route = route_to_basket(course),
        .scout = {course, thrower->world->moment, DRIVE_STRIDE_TICKS,
                  .most_ticks = LONGEST_DRIVE_TICKS},
        .best_cost = FLT_MAX,
    };
    search.before = route_remaining(&search.route, thrower->start.position);
    int planet = course_planet_at(course, thrower->start.position);
    vec3s goal = search.route.legs[planet].exit;
    bool crossing = planet != search.route.last_planet;
    try_line(&search, goal, 0, crossing);
    if (search.best_remainder > NEAR_ENOUGH) {
        try_steep(&search, search.best.disc, 1);
        try_steep(&search, search.best.disc, LOB_POWER);
        int chosen = search.best.disc, longest = longest_disc(thrower);
        try_aside(&search, chosen);
        if (longest != chosen) try_aside(&search, longest); /* for land far off the line */
        try_island(&search, planet);
        bool can_lap = !crossing && course->planets[planet].radius < LAP_RADIUS;
        if (can_lap) try_line(&search, goal, PI, false);
    }
    for (int round = 0; round < REFINEMENTS; round++) refine(&search, 1 / (float)(1 << round));
    return search.best;
}
