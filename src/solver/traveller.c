#include "solver/traveller.h"

#include "solver/wayfinder.h"

static uint32_t switches_counted_on(const Traveller *traveller) {
    return traveller->coming |
           switches_on(traveller->quest->course, &traveller->playout->world.moment);
}

/* Whether the chart for some switches knows a way from the player to an errand. */
static bool seems_possible(const Traveller *traveller, uint32_t switches, const Errand *errand) {
    const Chart *chart = atlas_chart(traveller->quest->atlas, switches);
    Arena scratch = {0};
    bool *reached = ARENA_NEW(&scratch, bool, chart->spot_count);
    int start = chart_locate_player(chart, traveller->playout->world.player.position);
    chart_flood(&scratch, chart, start, reached);
    bool possible = errand_within(chart, errand, reached);
    arena_free(&scratch);
    return possible;
}

static bool in_reach(const Traveller *traveller, const Errand *errand) {
    return seems_possible(traveller, switches_counted_on(traveller), errand);
}

static bool go(const Traveller *traveller, const Errand *errand) {
    const Quest *quest = traveller->quest;
    const Chart *chart = atlas_chart(quest->atlas, switches_counted_on(traveller));
    return wayfinder_go(traveller->playout, quest, chart, errand);
}

/* Treads on the nearest of some switches that it can, and takes that off the list. */
static bool tread_on_one(const Traveller *traveller, uint32_t *among) {
    const Course *course = traveller->quest->course;
    const World *world = &traveller->playout->world;
    uint32_t untried = *among & ~switches_on(course, &world->moment);
    for (Errand errand;
         errand_take_nearest(course, ERRAND_SWITCH, world->player.position, &untried, &errand);) {
        if (!in_reach(traveller, &errand)) continue;
        *among &= ~(1U << errand.index);
        if (go(traveller, &errand)) return true;
    }
    return false;
}

void traveller_tread(const Traveller *traveller, uint32_t switches) {
    while (tread_on_one(traveller, &switches)) continue;
}

bool traveller_run_errand(const Traveller *traveller, const Errand *errand) {
    Playout start = *traveller->playout;
    uint32_t untrodden = switches_except(traveller->quest->course, TRIGGER_DISC);
    do {
        if (in_reach(traveller, errand) && go(traveller, errand)) return true;
    } while (tread_on_one(traveller, &untrodden));
    *traveller->playout = start;
    return traveller->quest->doubting && !in_reach(traveller, errand) && go(traveller, errand);
}

static bool can_go_on(const Traveller *traveller, const Errand *lie) {
    uint32_t trodden =
        atlas_after_treading(traveller->quest->atlas, switches_counted_on(traveller));
    return in_reach(traveller, lie) || seems_possible(traveller, trodden, lie);
}

void traveller_collect_stars(const Traveller *traveller, const Errand *lie) {
    const Course *course = traveller->quest->course;
    const World *world = &traveller->playout->world;
    uint32_t untried = UINT32_MAX;
    for (Errand star;
         errand_take_nearest(course, ERRAND_STAR, world->player.position, &untried, &star);) {
        if (errand_done(&star, world, course)) continue;
        Playout start = *traveller->playout;
        if (traveller_run_errand(traveller, &star) && !can_go_on(traveller, lie)) {
            *traveller->playout = start;
        }
    }
}
