#include "solver/breeder.h"

#include "sim/scout.h"
#include "solver/sight.h"

static const float LONGEST_DRIVE = 70.0F; /* m, roughly */
static const float MOVER_RANGE = 50.0F;   /* m, within which what moves is worth waiting for */
static const float FAR_MISS = 12.0F;      /* m: a throw that passes further off is no near miss */
enum {
    BROOD = 32,       /* rough flights that are flown together */
    SCOUT_STRIDE = 6, /* ticks */
    NEAR_MISSES = 3,
    WAYPOINTS = 4,
    LONGEST_WAIT = 8 * TICKS_PER_SECOND,
    LEAST_POWER = 60,
};

typedef struct Pool {
    Shortlist best;
    Trial nearest[NEAR_MISSES]; /* by miss */
    int nearest_count;
} Pool;

typedef struct Breeder {
    Judge *judge;
    const Course *course;
    Random random;
    Shot usual;                 /* what fresh shots start from */
    vec3s waypoints[WAYPOINTS]; /* the target, and places along the guide */
    bool may_wait;
} Breeder;

static void pool_offer(Pool *pool, const Trial *trial) {
    shortlist_offer(&pool->best, trial);
    int at = int_min(pool->nearest_count, NEAR_MISSES - 1);
    if (trial->miss > (at < pool->nearest_count ? pool->nearest[at].miss : FAR_MISS)) return;
    pool->nearest_count = at + 1;
    for (; at > 0 && trial->miss < pool->nearest[at - 1].miss; at--) {
        pool->nearest[at] = pool->nearest[at - 1];
    }
    pool->nearest[at] = *trial;
}

static bool chance(Breeder *breeder, float share) {
    return random_between(&breeder->random, 0, 1) < share;
}

/* From -most to most, and more often small. */
static float spread(Breeder *breeder, float most) {
    float first = random_between(&breeder->random, -most, most);
    return (first + random_between(&breeder->random, -most, most)) / 2;
}

static int16_t degrees(float angle, int most) {
    return (int16_t)int_clamp((int)(angle * ANGLE_PER_DEGREE), -most, most);
}

static int16_t power_of(float share) {
    return (int16_t)int_clamp((int)(share * POWER_FULL), LEAST_POWER, POWER_FULL);
}

static Shot fresh_shot(Breeder *breeder) {
    const World *stance = breeder->judge->stance;
    Random *random = &breeder->random;
    vec3s aim = breeder->waypoints[random_below(random, WAYPOINTS)];
    float angle = turn_to_angle(world_turn_towards(stance, breeder->course, aim));
    float range = glms_vec3_distance(aim, stance->player.position) / LONGEST_DRIVE;
    Shot shot = breeder->usual;
    bool wild = chance(breeder, 0.25F);
    shot.turn = turn_from_angle(angle + spread(breeder, wild ? PI : 30 * DEGREE));
    float power = wild ? random_between(random, 0.15F, 1.2F)
                       : sqrtf(range) * random_between(random, 0.7F, 1.8F);
    shot.throw.power = power_of(power);
    float pitch =
        chance(breeder, 0.3F) ? random_between(random, -25, 85) : 14 + spread(breeder, 20);
    shot.throw.pitch = degrees(pitch, MAX_PITCH);
    float hyzer = spread(breeder, chance(breeder, 0.15F) ? 100 : 30);
    shot.throw.hyzer = (int16_t)(shot.throw.hyzer + degrees(hyzer, MAX_HYZER / 2));
    return shot;
}

/* `size` is about the angle by which the throw should change, in radians. */
static Shot mutated(Breeder *breeder, Shot shot, float size) {
    Throw *throw = &shot.throw;
    size *= random_between(&breeder->random, 0.4F, 2.5F);
    shot.turn = turn_from_angle(turn_to_angle(shot.turn) + spread(breeder, size));
    throw->power = power_of((float) throw->power / POWER_FULL * (1 + spread(breeder, size)));
    float pitch = (float) throw->pitch / ANGLE_PER_DEGREE + spread(breeder, size / DEGREE);
    float hyzer = (float) throw->hyzer / ANGLE_PER_DEGREE + spread(breeder, size / DEGREE);
    throw->pitch = degrees(pitch, MAX_PITCH);
    throw->hyzer = degrees(hyzer, MAX_HYZER);
    return shot;
}

/* What rough flights leave out. */
static Shot with_flourish(Breeder *breeder, Shot shot, float share) {
    if (chance(breeder, share)) shot.jumps = !shot.jumps;
    if (chance(breeder, share)) {
        shot.right = (int8_t)(random_below(&breeder->random, 2 * STICK_FULL) - STICK_FULL);
        shot.forward = (int8_t)(random_below(&breeder->random, 2 * STICK_FULL) - STICK_FULL);
    }
    if (breeder->may_wait && chance(breeder, 2 * share)) {
        shot.wait_ticks = (int16_t)random_below(&breeder->random, LONGEST_WAIT);
    }
    return shot;
}

/* The earlier, the likelier. */
static int pick(Breeder *breeder, int count) {
    int first = random_below(&breeder->random, count);
    return int_min(first, random_below(&breeder->random, count));
}

static Shot offspring(Breeder *breeder, const Pool *pool) {
    if (pool->nearest_count > 0 && chance(breeder, 0.5F)) {
        const Trial *parent = &pool->nearest[pick(breeder, pool->nearest_count)];
        float range =
            glms_vec3_distance(breeder->judge->target, breeder->judge->stance->player.position);
        return mutated(breeder, parent->shot, glm_min(parent->miss / (range + 1), 0.5F));
    }
    if (pool->best.count == 0 || chance(breeder, 0.2F)) return fresh_shot(breeder);
    Shot parent = pool->best.trials[pick(breeder, pool->best.count)].shot;
    return mutated(breeder, parent, chance(breeder, 0.5F) ? 0.04F : 0.15F);
}

static Trial judge_landing(Breeder *breeder, Shot shot, const Landing *landing) {
    Judge *judge = breeder->judge;
    const Touch *touch = &landing->touch;
    Trial trial = {shot, RESULT_WASTED,
                   .miss = miss_at_speed(glms_vec3_distance(landing->nearest, judge->target),
                                         landing->nearest_velocity),
                   .lie = {ERRAND_LIE, touch->solid, touch->center},
                   .switches = switches_on(breeder->course, &judge->stance->moment)};
    if (touch->kind == TOUCH_NONE) return trial;
    if (course_is_hazard(breeder->course, touch->water)) return trial;
    if (touch->water == NONE) { /* whatever it hits, it is taken to drop there */
        Hit hit;
        vec3s clear = vec3_step(touch->center, touch->normal, 2 * DISC_CLEARANCE);
        vec3s below = vec3_step(clear, course_up(breeder->course, clear), -FAR_MISS);
        if (course_sweep(breeder->course, &judge->stance->moment, clear, below, DISC_CLEARANCE,
                         BLOCKS_VIEW, &hit)) {
            trial.lie = (Errand){ERRAND_LIE, hit.contact.solid, hit.center};
        }
    }
    judge_lie(judge, &trial);
    return trial;
}

static void scout_brood(Breeder *breeder, Pool *pool, bool fresh) {
    const Judge *judge = breeder->judge;
    const Course *course = breeder->course;
    Shot shots[BROOD];
    Flight launches[BROOD];
    Landing landings[BROOD];
    for (int i = 0; i < BROOD; i++) {
        shots[i] = fresh ? fresh_shot(breeder) : offspring(breeder, pool);
        Release release = world_release(judge->stance, course, shots[i].turn);
        launches[i] = disc_launch(course, release, shots[i].throw).flight;
    }
    Scout scout = {course, judge->stance->moment, SCOUT_STRIDE, .target = judge->target};
    scout.moment.tick += shot_lead_ticks(breeder->usual);
    scout_flights(&scout, &course->bag[breeder->usual.throw.disc], launches, BROOD, landings);
    for (int i = 0; i < BROOD; i++) {
        Trial trial = judge_landing(breeder, shots[i], &landings[i]);
        pool_offer(pool, &trial);
    }
    judge->quest->crew->throws += BROOD;
}

static void play(Breeder *breeder, Pool *pool, Shot shot) {
    Trial trial = judge_shot(breeder->judge, shot);
    pool_offer(pool, &trial);
}

static void drop_needless_waits(Breeder *breeder, Pool *pool) {
    Shortlist best = pool->best;
    for (int i = 0; i < best.count; i++) {
        Shot shot = best.trials[i].shot;
        if (shot.wait_ticks == 0) continue;
        shot.wait_ticks = 0;
        play(breeder, pool, shot);
    }
}

static void find_waypoints(Breeder *breeder) {
    const Field *guide = breeder->judge->trodden_guide;
    vec3s start = breeder->judge->stance->player.position;
    int spot = chart_locate(guide->chart, start);
    breeder->waypoints[0] = breeder->judge->target;
    for (int i = 1; i < WAYPOINTS; i++) {
        float range = LONGEST_DRIVE * (float)(i * i) / (WAYPOINTS * (WAYPOINTS - 1));
        while (guide->onward[spot] &&
               glms_vec3_distance(guide->chart->spots[spot].position, start) < range) {
            spot = guide->onward[spot]->to;
        }
        breeder->waypoints[i] =
            guide->onward[spot] ? guide->chart->spots[spot].position : breeder->judge->target;
    }
}

static Breeder breeder_make(Judge *judge, int disc, Hand hand, Random random) {
    const Course *course = judge->quest->course;
    int16_t hyzer = degrees(course->bag[disc].spec->hyzer, MAX_HYZER / 2);
    Breeder breeder = {
        judge, course, random, {.throw = {(uint8_t)disc, (uint8_t)hand, .hyzer = hyzer}}};
    breeder.may_wait = sight_mover_near(course, judge->stance->player.position, MOVER_RANGE);
    if (breeder.may_wait && chance(&breeder, 0.3F)) {
        breeder.usual.wait_ticks = (int16_t)random_below(&breeder.random, LONGEST_WAIT);
    }
    find_waypoints(&breeder);
    return breeder;
}

Shortlist breeder_search(Judge *judge, int disc, Hand hand, Effort effort, Random random) {
    Crew *crew = judge->quest->crew;
    Breeder breeder = breeder_make(judge, disc, hand, random);
    Pool rough = {0};
    for (int flown = 0; flown < effort.scouted && !crew_stopped(crew); flown += BROOD) {
        scout_brood(&breeder, &rough, 4 * flown < effort.scouted);
    }

    Pool pool = {0};
    int seeds = int_min(rough.best.count, effort.played / 4);
    for (int i = 0; i < rough.nearest_count; i++) play(&breeder, &pool, rough.nearest[i].shot);
    for (int i = 0; i < seeds; i++) play(&breeder, &pool, rough.best.trials[i].shot);
    for (int i = seeds + rough.nearest_count; i < effort.played && !crew_stopped(crew); i++) {
        bool fresh = 3 * i < effort.played;
        Shot shot = fresh ? fresh_shot(&breeder) : offspring(&breeder, &pool);
        play(&breeder, &pool, with_flourish(&breeder, shot, fresh ? 0.3F : 0.06F));
    }
    drop_needless_waits(&breeder, &pool);
    return pool.best;
}
