#include "solver/solver.h"

#include "solver/beam.h"
#include "solver/par.h"
#include "solver/star_hunt.h"

typedef struct Attempt {
    Beam beam;
    int patience;
    bool doubting;
} Attempt;

static const Attempt ATTEMPTS[] = {
    {{.width = 3, .effort = {256, 32}, .stamina = 2}, .patience = 150000},
    {{.width = 6, .effort = {512, 64}, .stamina = 3}, .patience = 400000, .doubting = true},
    {{.width = 10, .effort = {1024, 128}, .stamina = 4}, .patience = 1000000, .doubting = true},
    {{.width = 20, .effort = {1024, 192}, .stamina = 6}, .patience = 2500000, .doubting = true},
};

static void keep_run(Arena *arena, const Leg *last, Solution *solution) {
    int count = last->playout.world.moment.tick;
    Command *commands = ARENA_NEW(arena, Command, count);
    solution->commands = commands;
    solution->command_count = count;
    solution->end = last->playout.world;
    for (const Leg *leg = last; leg; leg = leg->before) {
        for (int i = leg->playout.tape_count; i > 0; i--)
            commands[--count] = leg->playout.tape[i - 1];
    }
    assert(count == 0);
}

/* After a failed attempt. A chart can overlook a slot, so its word alone is never enough. */
static void stop_if_hopeless(Quest quest, const Legs *legs, Solution *solution) {
    if (quest.doubting && atlas_walled_off(quest.atlas)) crew_stop(quest.crew, SOLVER_WALLED_OFF);
    if (!quest.stars || crew_stopped(quest.crew)) return;
    quest.patience = ATTEMPTS[COUNT_OF(ATTEMPTS) - 1].patience;
    solution->star = star_out_of_reach(&quest, legs);
    if (solution->star != NONE) crew_stop(quest.crew, SOLVER_STAR_OUT_OF_REACH);
}

static void search(Arena *arena, Quest quest, Solution *solution) {
    float best = INFINITY;
    for (int i = 0; i < COUNT_OF(ATTEMPTS) && best > 0 && !crew_stopped(quest.crew); i++) {
        quest.crew->progress.attempt = i + 1;
        quest.patience = ATTEMPTS[i].patience;
        quest.doubting = ATTEMPTS[i].doubting;
        quest.dead_end_count = 0;
        Legs legs = {0};
        const Leg *last = beam_search(&quest, ATTEMPTS[i].beam, &legs);
        if (last && leg_prospect(&quest, last) < best) {
            best = leg_prospect(&quest, last);
            keep_run(arena, last, solution);
        }
        if (best > 0) stop_if_hopeless(quest, &legs, solution);
        legs_free(&legs);
    }
}

static void rate(Quest quest, Solution *solution) {
    Crew *crew = quest.crew;
    crew->progress.stage = SOLVER_RATING;
    quest.stars = false;
    quest.forgiving = true;
    const Attempt *successful = &ATTEMPTS[crew->progress.attempt - 1];
    quest.patience = successful->patience;
    quest.doubting = successful->doubting;
    quest.atlas = crew->settings.stars ? atlas_create(quest.course, false, crew) : quest.atlas;
    float expected = par_expected_strokes(&quest);
    if (crew->settings.stars) atlas_destroy(quest.atlas);
    if (crew_stopped(crew)) return;
    solution->expected_strokes = expected;
    solution->par = par_for(expected);
}

Solution solver_solve(Arena *arena, const Course *course, SolverSettings settings) {
    Crew crew;
    crew_start(&crew, settings);
    crew.progress.nearest = glms_vec3_distance(course->tee.position, course->basket.position);
    Quest quest = {course, atlas_create(course, settings.stars, &crew), &crew, settings.stars,
                   settings.forgiving};
    Solution solution = {.end = world_start(course)};
    search(arena, quest, &solution);
    solution.verdict = world_holed(&solution.end) ? SOLVER_SOLVED : (SolverVerdict)crew.verdict;
    if (solution.verdict == SOLVER_SOLVED && !settings.skip_par) rate(quest, &solution);
    solution.progress = crew.progress;
    atlas_destroy(quest.atlas);
    return solution;
}
