#include "solver/leg.h"

#include "solver/maneuver.h"
#include "solver/sight.h"
#include "solver/traveller.h"

static const float WORTHWHILE = 0.05F; /* strokes that a switch or a ride must seem to save */
enum { MOST_SINGLE_SWITCHES = 3 };

static void let_switches_work(Playout *playout) {
    Playout patient = *playout;
    while (switches_moving(playout->course, &patient.world.moment))
        playout_step(&patient, (Command){0});
    if (patient.world.score.in_hand) *playout = patient;
}

/* With the disc on a platform that never stops, stands by it as far as the best place to throw. */
static void ride(const Quest *quest, Playout *playout) {
    const Course *course = quest->course;
    int solid = playout->world.disc.solid;
    if (solid == NONE || !solid_never_stops(&course->solids[solid])) return;
    Playout rider = *playout;
    const World *world = &rider.world;
    const Field *guide = atlas_guide(quest->atlas, switches_on(course, &world->moment));
    float least = guide_strokes(guide, world->disc.flight.position);
    int ticks = solid_round_ticks(course, &course->solids[solid]);
    for (int i = 1; i <= ticks && world->score.in_hand; i++) {
        playout_step(&rider, (Command){0});
        if (i % MANEUVER_TICKS != 0 || !world->score.in_hand) continue;
        float strokes = guide_strokes(guide, world->disc.flight.position);
        if (strokes > least - WORTHWHILE) continue;
        least = strokes;
        *playout = rider;
    }
}

static bool travel(const Quest *quest, Leg *leg) {
    Playout *playout = &leg->playout;
    const World *world = &playout->world;
    uint32_t on = switches_on(quest->course, &world->moment);
    Traveller traveller = {quest, playout, leg->trial.switches & ~on};
    if (leg->before && !shot_play(playout, leg->trial.shot)) return false;
    if (leg->trial.result == RESULT_HOLED) {
        while (disc_in_motion(world->disc.state)) playout_step(playout, (Command){0});
        return world_holed(world);
    }
    if (leg->stars) traveller_collect_stars(&traveller, &leg->trial.lie);
    traveller_tread(&traveller, leg->switches);
    if (playout->tape_count > 0 && !traveller_run_errand(&traveller, &leg->trial.lie)) return false;

    let_switches_work(playout);
    ride(quest, playout);
    return true;
}

typedef struct Batch {
    const Quest *quest;
    Leg **legs;
} Batch;

static void play_leg(void *context, int number) {
    const Batch *batch = context;
    batch->legs[number]->arrived = travel(batch->quest, batch->legs[number]);
}

void legs_play(Legs *legs, const Quest *quest) {
    if (legs->played == legs->count) return;
    Batch batch = {quest, legs->items + legs->played};
    crew_share(quest->crew, legs->count - legs->played, play_leg, &batch);
    legs->played = legs->count;
}

static void add_leg(Legs *legs, Leg plan) {
    Leg *leg = ARENA_NEW(&legs->arena, Leg, 1);
    *leg = plan;
    leg->playout.tape_arena = &leg->arena;
    legs->items = arena_grow(&legs->arena, legs->items, legs->count, sizeof(Leg *));
    legs->items[legs->count++] = leg;
}

static bool worth_treading(const Quest *quest, const Leg *plan) {
    uint32_t on = plan->trial.switches;
    const Errand *lie = &plan->trial.lie;
    float without = guide_strokes(atlas_guide(quest->atlas, on), lie->position);
    const Field *guide = atlas_guide(quest->atlas, on | plan->switches);
    return quest->doubting ||
           guide_strokes_riding(guide, lie->position, lie->index) < without - WORTHWHILE;
}

/* All the switches in reach, and each of a few alone, since one may undo another's good. */
static void plan_switches(Legs *legs, const Quest *quest, Leg plan) {
    uint32_t treadable =
        atlas_after_treading(quest->atlas, plan.trial.switches) & ~plan.trial.switches;
    plan.switches = treadable;
    if (treadable && worth_treading(quest, &plan)) add_leg(legs, plan);
    int count = __builtin_popcount(treadable);
    if (count < 2 || (count > MOST_SINGLE_SWITCHES && !quest->doubting)) return;
    for (int i = 0, tried = 0; i < MAX_SWITCHES && tried < MOST_SINGLE_SWITCHES; i++) {
        plan.switches = treadable & 1U << (((uint64_t)i + quest->seed) % MAX_SWITCHES);
        if (plan.switches && worth_treading(quest, &plan)) add_leg(legs, plan);
        tried += plan.switches != 0;
    }
}

void legs_plan(Legs *legs, const Quest *quest, const Leg *before, const Trial *trial) {
    const Course *course = quest->course;
    World start = before ? before->playout.world : world_start(course);
    Leg plan = {before, .playout = playout_from(course, &start)};
    plan.trial = trial ? *trial : (Trial){.lie = errand_to_disc(&start)};
    add_leg(legs, plan);
    if (plan.trial.result == RESULT_HOLED) return;
    plan.stars = quest->stars && stars_missing(course, &start) > 0;
    if (plan.stars) add_leg(legs, plan);
    plan_switches(legs, quest, plan);
}

void legs_free(Legs *legs) {
    for (int i = 0; i < legs->count; i++) arena_free(&legs->items[i]->arena);
    arena_free(&legs->arena);
    *legs = (Legs){0};
}
