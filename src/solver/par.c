#include "solver/par.h"

#include "solver/beam.h"
#include "solver/fumble.h"

/* Rounds whose lies are about as good as each other are played on as one group, from one of them.
 */
enum { THROWS_PER_GROUP = 32, MOST_GROUPS = 6, MOST_STROKES = 60, STAMINA = 5, LEAST_PAR = 2 };
static const Effort EFFORT = {.scouted = 128, .played = 12, .one_handed = true};
static const Effort HARD_THINKING = {.scouted = 384, .played = 48};
static const float FAIR_GAIN = 0.25F;  /* strokes: with no such shot, the player thinks harder */
static const float NEGLIGIBLE = 0.02F; /* of all rounds */
static const float TAP_IN = 1.06F;     /* strokes: a lie that seems this good is not played out */
static const float MOST_WASTE = 0.8F;  /* of throws: a player who loses more changes plan */
static const float PROGRESS = 0.05F;   /* strokes */
static const float PAR_MARGIN = 0.3F;  /* strokes by which the average may be over par */

typedef struct Group {
    const Leg *stance;
    float share; /* of all rounds */
    Shot shot;
    Trial trials[THROWS_PER_GROUP];
} Group;

/* Some rounds, between a throw and the next. */
typedef struct Lie {
    const Leg *from;
    const Trial *trial;
    float share;
} Lie;

typedef struct Rating {
    Quest *quest;
    Legs legs;
    Group groups[MOST_GROUPS];
    int group_count;
    Lie lies[MOST_GROUPS * THROWS_PER_GROUP];
    int lie_count;
    float strokes; /* so far, averaged over all rounds */
} Rating;

static const Leg *best_arrival(const Rating *rating, int first, int end) {
    const Leg *best = NULL;
    for (int i = first; i < end; i++) {
        const Leg *leg = rating->legs.items[i];
        if (!leg->arrived) continue;
        if (!best || leg_prospect(rating->quest, leg) < leg_prospect(rating->quest, best))
            best = leg;
    }
    return best;
}

static void fumble(void *context, int number) {
    Rating *rating = context;
    Group *group = &rating->groups[number / THROWS_PER_GROUP];
    Judge judge = judge_make(rating->quest, &group->stance->playout.world, VEC3_ZERO);
    Random random = {rating->quest->seed << 20 | (uint64_t)number};
    group->trials[number % THROWS_PER_GROUP] =
        judge_shot(&judge, shot_fumbled(group->shot, &random));
}

static bool is_stumped(const Quest *quest, const Survey *survey) {
    float now = judge_make(quest, survey->stance, VEC3_ZERO).strokes;
    return survey->shots.count == 0 || survey->shots.trials[0].strokes > now - FAIR_GAIN;
}

static void throw_from_groups(Rating *rating, Effort effort) {
    Survey surveys[MOST_GROUPS];
    for (int i = 0; i < rating->group_count; i++) {
        surveys[i] = (Survey){&rating->groups[i].stance->playout.world};
    }
    survey_stances(rating->quest, surveys, rating->group_count, effort);
    for (int i = 0; i < rating->group_count; i++) {
        if (is_stumped(rating->quest, &surveys[i]))
            survey_stances(rating->quest, &surveys[i], 1, HARD_THINKING);
        rating->groups[i].shot = surveys[i].shots.trials[0].shot;
    }
    crew_share(rating->quest->crew, rating->group_count * THROWS_PER_GROUP, fumble, rating);
}

/* A wasted throw costs two strokes and is made again, until one stays in play. */
static void score_group(Rating *rating, const Group *group) {
    int kept = 0;
    for (int i = 0; i < THROWS_PER_GROUP; i++) kept += group->trials[i].result != RESULT_WASTED;
    float waste = glm_min(1 - (float)kept / THROWS_PER_GROUP, MOST_WASTE);
    rating->strokes += group->share * (1 + 2 * waste / (1 - waste));
    for (int i = 0; i < THROWS_PER_GROUP; i++) {
        const Trial *trial = &group->trials[i];
        float share = group->share / (float)(kept ? kept : THROWS_PER_GROUP);
        if (trial->result == RESULT_HOLED || (trial->result == RESULT_WASTED && kept)) continue;
        if (trial->strokes < TAP_IN || trial->result == RESULT_WASTED) {
            rating->strokes += share * trial->strokes;
            continue;
        }
        int at = rating->lie_count++;
        for (; at > 0 && trial->strokes < rating->lies[at - 1].trial->strokes; at--) {
            rating->lies[at] = rating->lies[at - 1];
        }
        rating->lies[at] = (Lie){group->stance, trial, share};
    }
}

static float share_in_play(const Rating *rating) {
    float share = 0;
    for (int i = 0; i < rating->lie_count; i++) share += rating->lies[i].share;
    return share;
}

/* The strokes that the lies seem to be from holing out, weighed by their shares. */
static float strokes_left(const Lie *lies, int count) {
    float strokes = 0;
    for (int i = 0; i < count; i++) strokes += lies[i].share * lies[i].trial->strokes;
    return strokes;
}

/* Cuts the lies, which are in order, into runs of equal share, and walks to the middle of each. */
static void regroup(Rating *rating) {
    float total = share_in_play(rating);
    int wanted = int_clamp((int)(total * MOST_GROUPS + 0.9F), 1, MOST_GROUPS);
    int firsts[MOST_GROUPS + 1];
    const Lie *middles[MOST_GROUPS];
    float passed = 0;
    for (int group = 0, at = 0; group < wanted; group++) {
        float middle = total * ((float)group + 0.5F) / (float)wanted;
        while (at < rating->lie_count - 1 && passed + rating->lies[at].share < middle) {
            passed += rating->lies[at++].share;
        }
        middles[group] = &rating->lies[at];
        firsts[group] = rating->legs.count;
        legs_plan(&rating->legs, rating->quest, middles[group]->from, middles[group]->trial);
    }
    firsts[wanted] = rating->legs.count;
    legs_play(&rating->legs, rating->quest);

    /* What the middle lies leave out of the spread is made up by the guide's guess. */
    float share = total / (float)wanted;
    rating->strokes += strokes_left(rating->lies, rating->lie_count);
    for (int i = 0; i < wanted; i++) rating->strokes -= share * middles[i]->trial->strokes;
    for (int i = 0; i < wanted; i++) {
        if (best_arrival(rating, firsts[i], firsts[i + 1])) continue;
        quest_add_dead_end(rating->quest, middles[i]->trial->lie.position);
        rating->strokes += share; /* for giving the disc up */
    }
    for (int i = 0; i < wanted; i++) {
        const Leg *stance = best_arrival(rating, firsts[i], firsts[i + 1]);
        rating->groups[i].stance = stance ? stance : middles[i]->from;
        rating->groups[i].share = share;
    }
    rating->group_count = wanted;
}

static void play_rounds(Rating *rating) {
    Crew *crew = rating->quest->crew;
    float best = INFINITY;
    for (int stroke = 1, stale = 0; !crew_stopped(crew); stroke++) {
        crew->progress.stroke = stroke;
        throw_from_groups(rating, stroke == 1 ? HARD_THINKING : EFFORT);
        if (crew_stopped(crew)) return;
        rating->lie_count = 0;
        for (int i = 0; i < rating->group_count; i++) score_group(rating, &rating->groups[i]);
        float left = strokes_left(rating->lies, rating->lie_count);
        stale = left < best - PROGRESS ? 0 : stale + 1;
        best = glm_min(best, left);
        if (share_in_play(rating) < NEGLIGIBLE || stale > STAMINA || stroke == MOST_STROKES) {
            rating->strokes += left;
            return;
        }
        regroup(rating);
    }
}

float par_expected_strokes(Quest *quest) {
    Rating rating = {quest, .group_count = 1};
    legs_plan(&rating.legs, quest, NULL, NULL);
    legs_play(&rating.legs, quest);
    rating.groups[0] = (Group){best_arrival(&rating, 0, rating.legs.count), 1};
    play_rounds(&rating);
    legs_free(&rating.legs);
    return rating.strokes;
}

int par_for(float expected_strokes) {
    return int_max((int)floorf(expected_strokes + 1 - PAR_MARGIN), LEAST_PAR);
}
