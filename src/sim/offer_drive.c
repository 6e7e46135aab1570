/* Looks over a coarse grid of throws with each disc, and then closes in on the best. Every cost is
 * in metres still to go, so that they can be added. */
#include "sim/basket.h"
#include "sim/offer_search.h"
#include "sim/route.h"

static const float LOST_COST = 1000;
static const float HAZARD_COST = 200;
static const float WATER_COST = 60;
static const float OBSTACLE_COST = 6; /* where a disc goes after a hit is luck */
static const float BLIND_COST = 12;   /* for a lie with a wall between it and a basket nearby */
static const float SPEED_COST = 0.6F; /* per m/s of a disc's top speed: slow ones are easier */
static const float TIME_COST = 0.5F;  /* per second in the air */
static const float LONG_SECONDS = 7;  /* a longer flight magnifies the least error */
static const float LONG_COST = 2;     /* per square second beyond that */
static const float PITCH_COST = 0.4F; /* per degree off the disc's own */
static const float SKID = 0.35F;      /* s: a disc runs on for about this long at its last speed */
static const float SHORE_MARGIN = 3;  /* m round a landing that should be dry too */

static const float STILL_HOPEFUL = 14; /* what a finer power and turn can make up */
static const float NEAR_ENOUGH = 4;    /* a throw that leaves more is worth a wider search */
static const float LOB_POWER = 0.66F;
static const float LOFT = 12; /* degrees */
static const float FINE_POWER_STEP = 0.014F;

enum { DRIVE_STRIDE_TICKS = 8, LONGEST_DRIVE_TICKS = 11 * TICKS_PER_SECOND, REFINEMENTS = 3 };

typedef struct Search {
    const Thrower *thrower;
    Route route;
    Scout scout;

    Attempt best;
    float best_cost;
    float best_remainder; /* the part of that which is for where it ends */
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

static float lie_cost(const Search *search, vec3s lie, vec3s up) {
    const Course *course = search->thrower->course;
    vec3s hand = vec3_step(lie, up, PLAYER_HEIGHT);
    Hit hit;
    bool blind = within_putting_range(course, hand) &&
                 course_sweep(course, &search->scout.moment, hand, basket_target(&course->basket),
                              0, BLOCKS_DISC, &hit) &&
                 hit.contact.solid != NONE;
    return route_remaining(&search->route, lie) + (blind ? BLIND_COST : 0);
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
        return lie_cost(search, below, site.up) + OBSTACLE_COST + wet;
    }
    float skid = SKID * glms_vec3_dot(landing->velocity, site.forward);
    float cost = lie_cost(search, pose_point(&site, VEC3(0, skid, 0)), site.up);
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
    float seconds = (float)landing->ticks * TICK_SECONDS;
    return SPEED_COST * spec->top_speed + PITCH_COST * fabsf(attempt->pitch - spec->pitch) +
           TIME_COST * seconds + LONG_COST * glm_pow2(glm_max(seconds - LONG_SECONDS, 0));
}

/* An attempt that has been flown. */
typedef struct Trial {
    float cost;
    float drift; /* the turn that would have put it on the line to the goal */
} Trial;

/* Keeps the best. */
static void try_batch(Search *search, const Attempt attempts[BATCH_LANES],
                      Trial trials[BATCH_LANES]) {
    Landing landings[BATCH_LANES];
    thrower_scout(search->thrower, &search->scout, attempts, landings);
    for (int i = 0; i < BATCH_LANES; i++) {
        float remainder = landing_cost(search, &landings[i]);
        float cost = remainder + style_cost(search, &attempts[i], &landings[i]);
        float drift =
            thrower_correction(search->thrower, landings[i].touch.center, search->scout.target);
        if (trials) trials[i] = (Trial){cost, fabsf(drift) < PI / 2 ? drift : 0};
        if (cost >= search->best_cost) continue;
        search->best = attempts[i];
        search->best_cost = cost;
        search->best_remainder = remainder;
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
        for (int i = first; i < first + COARSE_POWERS; i++)
            best = trials[i].cost < trials[best].cost ? i : best;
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

static void try_each_disc(Search *search, bool crossing) {
    const Thrower *thrower = search->thrower;
    Leads leads[MAX_BAG];
    int count = 0;
    for (int disc = 0; disc < thrower->course->bag_count; disc++) {
        if (thrower->disc != NONE && thrower->disc != disc) continue;
        leads[count++] = try_every_power(search, disc);
        if (crossing) try_steep(search, disc, 1);
    }
    for (int i = 0; i < count; i++) {
        if (leads[i].cost < search->best_cost + STILL_HOPEFUL) try_finer_powers(search, &leads[i]);
    }
}

Attempt search_drive(const Thrower *thrower) {
    const Course *course = thrower->course;
    int planet = course_planet_at(course, thrower->start.position);
    Search search = {.thrower = thrower, .route = route_to_basket(course), .best_cost = FLT_MAX};
    search.scout = (Scout){
        .course = course,
        .moment = thrower->world->moment,
        .stride_ticks = DRIVE_STRIDE_TICKS,
        .target = search.route.legs[planet].exit,
        .most_ticks = LONGEST_DRIVE_TICKS,
    };
    try_each_disc(&search, planet != search.route.last_planet);
    if (search.best_remainder > NEAR_ENOUGH) {
        try_steep(&search, search.best.disc, 1);
        try_steep(&search, search.best.disc, LOB_POWER);
        try_aside(&search, search.best.disc);
    }
    for (int round = 0; round < REFINEMENTS; round++) refine(&search, 1 / (float)(1 << round));
    return search.best;
}
