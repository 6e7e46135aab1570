#include "solver/beam.h"

#include "solver/fumble.h"

/* In strokes. */
static const float STAR_WORTH = 1.5F;
static const float UNTRODDEN = 0.1F; /* for switches that are still to be trodden on */
static const float PROGRESS = 0.03F;
static const float REVISIT = 0.25F; /* for each earlier stance at about the same lie */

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
           STROKES_PER_TICK * (float)world->score.clock;
}

float leg_prospect(const Quest *quest, const Leg *leg) {
    const World *world = &leg->playout.world;
    if (world_holed(world)) return 0;
    Judge judge = judge_make(quest, world, VEC3_ZERO);
    float untrodden = guide_strokes(judge.guide, world->disc.flight.position);
    return glm_min(untrodden, judge.strokes + UNTRODDEN) + burden(quest, world);
}

/* The best of the legs from `first` on become the stances. If none arrived, the old ones stay. */
static void take_stances(Search *search, int first) {
    Arena scratch = {0};
    Queue queue = {&scratch};
    for (int i = first; i < search->legs->count; i++) {
        const Leg *leg = search->legs->items[i];
        if (leg->arrived) queue_push(&queue, leg_prospect(search->quest, leg), i);
    }
    if (queue.count > 0) search->count = 0;
    /* One lie may be reached with several settings of the switches. */
    int width = search->beam.width;
    int room = search->quest->course->switch_count > 0 ? width + width / 2 : width;
    assert(room <= MAX_BEAM_WIDTH);
    for (QueueEntry entry; search->count < room && queue_pop(&queue, &entry); search->count++) {
        const Leg *leg = search->legs->items[entry.item];
        search->stances[search->count] = leg;
        search->surveys[search->count] = (Survey){&leg->playout.world};
    }
    arena_free(&scratch);
}

static void find_shots(Search *search, int times) {
    Effort effort = {search->beam.effort.scouted * times, search->beam.effort.played * times};
    survey_stances(search->quest, search->surveys, search->count, effort);
    for (int i = 0; i < search->count && search->quest->forgiving; i++) {
        Survey *survey = &search->surveys[i];
        Judge judge = judge_make(search->quest, survey->stance, VEC3_ZERO);
        for (int j = 0; j < survey->shots.count; j++)
            fumble_fluke(&judge, &survey->shots.trials[j]);
    }
}

/* Plays the quickest shot that holes out, if there is one. */
static bool finish(Search *search) {
    const Trial *best = NULL;
    const Leg *from = NULL;
    for (int i = 0; i < search->count; i++) {
        const Shortlist *shots = &search->surveys[i].shots;
        const Trial *trial = &shots->trials[0];
        if (shots->count == 0 || trial->result != RESULT_HOLED) continue;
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

/* A shot from a stance. They are numbered through all the shortlists. */
typedef struct Choice {
    const Leg *from;
    const Trial *trial; /* NULL past the end of a shortlist */
} Choice;

static Choice choice_at(const Search *search, int number) {
    const Shortlist *shots = &search->surveys[number / SHORTLIST_LENGTH].shots;
    int rank = number % SHORTLIST_LENGTH;
    return (Choice){search->stances[number / SHORTLIST_LENGTH],
                    rank < shots->count ? &shots->trials[rank] : NULL};
}

/* How many shots of the legs from `first` on went for about the same lie, with the same stars. */
static int count_alike(const Search *search, int first, Choice choice) {
    int count = 0;
    const Leg *previous = NULL;
    for (int i = first; i < search->legs->count; i++) {
        const Leg *leg = search->legs->items[i];
        if (!leg->before || !trials_alike(&leg->trial, choice.trial)) continue;
        if (previous && previous->trial.clock == leg->trial.clock) continue; /* the same shot */
        count += leg->before->playout.world.score.stars == choice.from->playout.world.score.stars;
        previous = leg;
    }
    return count;
}

static Queue rank_choices(Arena *arena, const Search *search) {
    Queue queue = {arena};
    for (int i = 0; i < search->count * SHORTLIST_LENGTH; i++) {
        Choice choice = choice_at(search, i);
        if (!choice.trial || choice.trial->result != RESULT_LIE) continue;
        const World *stance = &choice.from->playout.world;
        /* The best drive is always followed: stars are quickest collected on the way to it. */
        bool drive = i % SHORTLIST_LENGTH == 0 && stance->moment.tick == 0;
        float cost = choice.trial->strokes + (drive ? 0 : burden(search->quest, stance));
        queue_push(&queue, cost + REVISIT * (float)count_alike(search, 0, choice), i);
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
    Queue queue = rank_choices(&scratch, search);
    int first = search->legs->count;
    int wanted = search->beam.width;
    for (int round = 0; round < PICKING_ROUNDS && 2 * wanted > search->beam.width; round++) {
        int batch = search->legs->count;
        QueueEntry entry;
        for (int picked = 0; picked < wanted && queue_pop(&queue, &entry);) {
            Choice choice = choice_at(search, entry.item);
            if (count_alike(search, first, choice) > 0) continue;
            legs_plan(search->legs, search->quest, choice.from, choice.trial);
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
    assert(leader);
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
    if (search.count == 0) return NULL;
    for (int stroke = 1, stale = 0; stroke <= MOST_STROKES && !crew_stopped(quest->crew);
         stroke++) {
        stale = note_progress(&search) ? 0 : stale + 1;
        if (stale > beam.stamina) break;
        quest->crew->progress.stroke = search.stances[0]->playout.world.score.strokes + 1;
        find_shots(&search, stroke == 1 ? TEE_EFFORT : 1);
        if (crew_stopped(quest->crew) || finish(&search)) break;
        fetch(&search);
    }
    return search.best;
}
