#include "solver/star_hunt.h"

#include "solver/traveller.h"

enum {
    MAX_STARTS = 3,
    FEW_SWITCHES = 3, /* so few that every setting of them can be charted */
};

typedef struct Hunt {
    Quest quest;
    Errand star;
    World starts[MAX_STARTS];
    bool found[MAX_STARTS];
    int start_count;
} Hunt;

static bool is_charted(const Hunt *hunt, uint32_t switches) {
    return guide_reaches(atlas_guide(hunt->quest.atlas, switches), &hunt->star);
}

static bool is_behind_a_switch(const Hunt *hunt) {
    const Quest *quest = &hunt->quest;
    uint32_t all = switches_all(quest->course);
    if (is_charted(hunt, 0)) return false;
    for (uint32_t some = 1; some < all && quest->course->switch_count <= FEW_SWITCHES; some++) {
        if (is_charted(hunt, some)) return true;
    }
    return is_charted(hunt, atlas_after_treading(quest->atlas, 0)) || is_charted(hunt, all);
}

/* The tee, the tee with every switch on, and the nearest that the attempt came. */
static void choose_starts(Hunt *hunt, const Legs *legs) {
    const Course *course = hunt->quest.course;
    World start = world_start(course);
    hunt->starts[hunt->start_count++] = start;
    if (course->switch_count > 0) {
        start.moment = switches_moment(course, switches_all(course));
        hunt->starts[hunt->start_count++] = start;
    }
    const World *nearest = hunt->starts;
    for (int i = 0; i < legs->count; i++) {
        const World *end = &legs->items[i]->playout.world;
        if (legs->items[i]->arrived && player_distance(&end->player, hunt->star.position) <
                                           player_distance(&nearest->player, hunt->star.position)) {
            nearest = end;
        }
    }
    if (nearest != hunt->starts) hunt->starts[hunt->start_count++] = *nearest;
}

static void hunt_from(void *context, int number) {
    Hunt *hunt = context;
    Playout playout = playout_from(hunt->quest.course, &hunt->starts[number]);
    hunt->found[number] = traveller_run_errand(&(Traveller){&hunt->quest, &playout}, &hunt->star);
}

static bool may_be_reached(const Quest *quest, const Legs *legs, int star) {
    Hunt hunt = {*quest, errand_to_star(quest->course, star)};
    hunt.quest.doubting = true;
    if (is_behind_a_switch(&hunt)) return true;
    choose_starts(&hunt, legs);
    crew_share(quest->crew, hunt.start_count, hunt_from, &hunt);
    bool found = false;
    for (int i = 0; i < hunt.start_count; i++) found |= hunt.found[i];
    return found || crew_stopped(quest->crew);
}

int star_out_of_reach(const Quest *quest, const Legs *legs) {
    /* One switch may undo another's good. Of many, only an attempt in doubt tries some alone. */
    if (quest->course->switch_count > FEW_SWITCHES && !quest->doubting) return NONE;
    uint32_t collected = 0;
    for (int i = 0; i < legs->count; i++) collected |= legs->items[i]->playout.world.score.stars;
    for (int star = 0; star < quest->course->star_count; star++) {
        if (!(collected >> star & 1) && !may_be_reached(quest, legs, star)) return star;
    }
    return NONE;
}
