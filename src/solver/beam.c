#include "solver/beam.h"

/* In strokes. */
static const float STAR_WORTH = 1.5F;
static const float SECOND_WORTH = 0.004F;
static const float UNTRODDEN = 0.1F; /* for switches that are still to be trodden on */
static const float PROGRESS = 0.03F;
static const float REVISIT = 0.25F;    /* for each earlier stance at about the same lie */
static const float FAIR_CHANCE = 0.9F; /* left after a forgiving shot that is meant to hole out */
enum { MOST_STROKES = 200, TEE_EFFORT = 3, PICKING_ROUNDS = 3 };

typedef struct Search {
    Quest *quest;
    Beam beam;
    Legs *legs;
    const Leg *stances[MAX_BEAM_WIDTH];
    Survey surveys[MAX_BEAM_WIDTH];
    int count;
    const Leg *best;
} Search;

static float burden(const Quest *quest, const World *world) {
    return (quest->stars ? STAR_WORTH * (float)stars_missing(quest->course, world) : 0) +
           SECOND_WORTH * TICK_SECONDS * (float)world->score.clock;
}

float leg_prospect(const Quest *quest, const Leg *leg) {
    const World *world = &leg->playout.world;
    if (world_holed(world)) return 0;
    Judge judge = judge_make(quest, world, VEC3_ZERO);
    float untrodden = guide_strokes(judge.guide, world->disc.flight.position);
    return glm_min(untrodden, judge.strokes + UNTRODDEN) + burden(quest, world);
}

/* The best of the legs from `first` on become the stances. */
static void take_stances(Search *search, int first) {
    Arena scratch = {0};
    Queue queue = {&scratch};
    for (int i = first; i < search->legs->count; i++) {
        const Leg *leg = search->legs->items[i];
        if (leg->arrived) queue_push(&queue, leg_prospect(search->quest, leg), i);
    }
    if (queue.count > 0) search->count = 0;
    int room =
        search->beam.width + (search->quest->course->switch_count > 0 ? search->beam.width / 2 : 0);
    for (QueueEntry entry;
         search->count < int_min(room, MAX_BEAM_WIDTH) && queue_pop(&queue, &entry);) {
        const Leg *leg = search->legs->items[entry.item];
        search->surveys[search->count] = (Survey){&leg->playout.world};
        search->stances[search->count++] = leg;
    }
    arena_free(&scratch);
}

/* Plays the quickest shot that holes out, if there is one. */
static bool finish(Search *search) {
    const Trial *best = NULL;
    const Leg *from = NULL;
    for (int i = 0; i < search->count; i++) {
        const Shortlist *shots = &search->surveys[i].shots;
        const Trial *trial = &shots->trials[0];
        if (shots->count == 0 || trial->result != RESULT_HOLED) continue;
        if (search->quest->forgiving && trial->strokes > FAIR_CHANCE) continue;
        if (best && best->clock <= trial->clock) continue;
        best = trial;
        from = search->stances[i];
    }
    if (!best) return false;
    legs_plan(search->legs, search->quest, from, best);
    legs_play(search->legs, search->quest);
    const Leg *last = search->legs->items[search->legs->count - 1];
    if (last->arrived) search->best = last;
    return last->arrived;
}

/* How many of some legs went for about the same lie, from as many stars. */
static int count_alike(const Search *search, int first, int end, const Leg *from,
                       const Trial *trial) {
    int count = 0;
    const Leg *previous = NULL;
    for (int i = first; i < end; i++) {
        const Leg *leg = search->legs->items[i];
        if (!leg->before || !trials_alike(&leg->trial, trial)) continue;
        if (previous && previous->trial.clock == leg->trial.clock) continue; /* the same shot */
        count += leg->before->playout.world.score.stars == from->playout.world.score.stars;
        previous = leg;
    }
    return count;
}

static Queue rank_shots(Arena *arena, const Search *search) {
    Queue queue = {arena};
    for (int i = 0; i < search->count * SHORTLIST_LENGTH; i++) {
        const Survey *survey = &search->surveys[i / SHORTLIST_LENGTH];
        const Trial *trial = &survey->shots.trials[i % SHORTLIST_LENGTH];
        if (i % SHORTLIST_LENGTH >= survey->shots.count || trial->result != RESULT_LIE) continue;
        int visits = count_alike(search, 0, search->legs->count,
                                 search->stances[i / SHORTLIST_LENGTH], trial);
        /* The best drive is always followed: stars are quickest collected on the way to it. */
        bool drive = i % SHORTLIST_LENGTH == 0 && survey->stance->moment.tick == 0;
        float burdens = drive ? 0 : burden(search->quest, survey->stance);
        queue_push(&queue, trial->strokes + burdens + REVISIT * (float)visits, i);
    }
    return queue;
}

/* How many lies the legs from `first` on got to. The others are noted as dead ends. */
static int count_arrivals(Search *search, int first) {
    int arrivals = 0;
    const Legs *legs = search->legs;
    for (int i = first; i < legs->count;) {
        const Trial *trial = &legs->items[i]->trial;
        bool arrived = false;
        for (; i < legs->count && trials_alike(&legs->items[i]->trial, trial); i++) {
            arrived |= legs->items[i]->arrived;
        }
        arrivals += arrived;
        if (!arrived) quest_add_dead_end(search->quest, trial->lie.position);
    }
    return arrivals;
}

/* Goes to the best lies, and to the next best in place of those that it cannot get to. */
static void fetch(Search *search) {
    Arena scratch = {0};
    Queue queue = rank_shots(&scratch, search);
    int first = search->legs->count;
    int wanted = search->beam.width;
    for (int round = 0; round < PICKING_ROUNDS && 2 * wanted > search->beam.width; round++) {
        int batch = search->legs->count;
        QueueEntry entry;
        for (int picked = 0; picked < wanted && queue_pop(&queue, &entry);) {
            const Leg *from = search->stances[entry.item / SHORTLIST_LENGTH];
            const Trial *trial = &search->surveys[entry.item / SHORTLIST_LENGTH]
                                      .shots.trials[entry.item % SHORTLIST_LENGTH];
            if (count_alike(search, first, search->legs->count, from, trial) > 0) continue;
            legs_plan(search->legs, search->quest, from, trial);
            picked++;
        }
        legs_play(search->legs, search->quest);
        wanted -= count_arrivals(search, batch);
    }
    take_stances(search, first);
    arena_free(&scratch);
}

/* False if the best stance is no real advance on the best so far. */
static bool note_progress(Search *search) {
    const Quest *quest = search->quest;
    const Leg *leader = search->stances[0];
    if (search->best && leg_prospect(quest, leader) > leg_prospect(quest, search->best) - PROGRESS)
        return false;
    search->best = leader;
    float distance = glms_vec3_distance(leader->playout.world.disc.flight.position,
                                        quest->course->basket.position);
    quest->crew->progress.nearest = glm_min(quest->crew->progress.nearest, distance);
    return true;
}

const Leg *beam_search(Quest *quest, Beam beam, Legs *legs) {
    Search search = {quest, beam, legs};
    legs_plan(legs, quest, NULL, NULL);
    legs_play(legs, quest);
    take_stances(&search, 0);
    for (int stroke = 1, stale = 0; stroke <= MOST_STROKES && !crew_stopped(quest->crew);
         stroke++) {
        stale = note_progress(&search) ? 0 : stale + 1;
        if (stale > beam.stamina) break;
        quest->crew->progress.stroke = search.stances[0]->playout.world.score.strokes + 1;
        int times = stroke == 1 ? TEE_EFFORT : 1;
        Effort effort = {beam.effort.scouted * times, beam.effort.played * times};
        survey_stances(quest, search.surveys, search.count, effort);
        if (crew_stopped(quest->crew) || finish(&search)) break;
        fetch(&search);
    }
    return search.best;
}
