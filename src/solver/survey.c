#include "solver/survey.h"

#include "sim/basket.h"
#include "solver/fumble.h"

static const float SWITCH_RANGE = 90.0F; /* m, within which one is thrown at */
enum {
    MAX_TARGETS_TRIED = 3,
    SCREENED_SHARE = 6, /* one of so many played shots is fumbled a few times, */
    FINALISTS = 4,      /* and the best of those are refined */
};

typedef struct Task {
    const World *stance;
    int survey;
    vec3s target;
    int disc;
    Hand hand;
    Shortlist shots;
} Task;

typedef struct Round {
    const Quest *quest;
    Effort effort;
    Task *tasks;
    int task_count;
    Survey *surveys;
} Round;

static Shortlist most_forgiving(Judge *judge, const Shortlist *shots, Effort effort) {
    Shortlist list = {0};
    for (int i = 0; i < int_min(shots->count, effort.played / SCREENED_SHARE); i++) {
        Trial trial = shots->trials[i];
        trial.strokes = fumble_screen(judge, trial.shot);
        shortlist_offer(&list, &trial);
    }
    return list;
}

static void do_task(void *context, int number) {
    const Round *round = context;
    Task *task = &round->tasks[number];
    Judge judge = judge_make(round->quest, task->stance, task->target);
    Random random = {round->quest->seed << 20 | (uint64_t)number};
    task->shots = breeder_search(&judge, task->disc, task->hand, round->effort, random);
    if (round->quest->forgiving) task->shots = most_forgiving(&judge, &task->shots, round->effort);
}

static void judge_finalist(void *context, int number) {
    const Round *round = context;
    Survey *survey = &round->surveys[number / FINALISTS];
    if (number % FINALISTS >= survey->shots.count) return;
    Trial *trial = &survey->shots.trials[number % FINALISTS];
    Judge judge = judge_make(round->quest, survey->stance, VEC3_ZERO);
    *trial = fumble_refine(&judge, *trial);
}

static void judge_finalists(Round *round, int count) {
    crew_share(round->quest->crew, count * FINALISTS, judge_finalist, round);
    for (int i = 0; i < count; i++) {
        Shortlist *shots = &round->surveys[i].shots;
        Shortlist ranked = {0};
        for (int j = 0; j < int_min(shots->count, FINALISTS); j++) {
            shortlist_offer(&ranked, &shots->trials[j]);
        }
        *shots = ranked;
    }
}

/* The basket, and the nearest switches that the disc can press. */
static int find_targets(const Course *course, const World *stance,
                        vec3s targets[MAX_TARGETS_TRIED]) {
    uint32_t untried =
        switches_except(course, TRIGGER_STEP) & ~switches_on(course, &stance->moment);
    vec3s position = stance->player.position;
    int count = 0;
    targets[count++] = basket_target(&course->basket);
    for (Errand errand; count < MAX_TARGETS_TRIED &&
                        errand_take_nearest(course, ERRAND_SWITCH, position, &untried, &errand);) {
        if (glms_vec3_distance(position, errand.position) > SWITCH_RANGE) break;
        targets[count++] = course->switches[errand.index].center;
    }
    return count;
}

static void add_tasks(Arena *arena, Round *round, int survey) {
    const Course *course = round->quest->course;
    const World *stance = round->surveys[survey].stance;
    vec3s targets[MAX_TARGETS_TRIED];
    int target_count = find_targets(course, stance, targets);
    for (int i = 0; i < target_count * course->bag_count; i++) {
        int disc = i % course->bag_count;
        for (Hand hand = HAND_BACKHAND; hand <= HAND_FOREHAND; hand++) {
            if (round->effort.one_handed && (disc + survey) % 2 != (int)hand) continue;
            *ARENA_PUSH(arena, round->tasks, round->task_count) =
                (Task){stance, survey, targets[i / course->bag_count], disc, hand};
        }
    }
}

void survey_stances(Quest *quest, Survey *surveys, int count, Effort effort) {
    Arena arena = {0};
    Round round = {quest, effort, .surveys = surveys};
    quest->seed++;
    for (int i = 0; i < count; i++) {
        surveys[i].shots.count = 0;
        add_tasks(&arena, &round, i);
    }
    crew_share(quest->crew, round.task_count, do_task, &round);
    for (int i = 0; i < round.task_count; i++) {
        const Task *task = &round.tasks[i];
        for (int j = 0; j < task->shots.count; j++) {
            shortlist_offer(&surveys[task->survey].shots, &task->shots.trials[j]);
        }
    }
    if (quest->forgiving) judge_finalists(&round, count);
    arena_free(&arena);
}
