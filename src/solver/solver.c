#include "solver/solver.h"

#include "course/query.h"
#include "replay/replay.h"
#include "solver/beam.h"
#include "solver/par.h"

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
        legs_free(&legs);
        /* A chart can overlook a slot, so even then it tries once in doubt of it. */
        if (best > 0 && quest.doubting && atlas_walled_off(quest.atlas))
            crew_stop(quest.crew, SOLVER_WALLED_OFF);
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

static const char *const FAILURES[] = {
    [SOLVER_FOUND_NO_WAY] = "found no way to finish",
    [SOLVER_WALLED_OFF] = "found no way to finish, and the basket seems sealed in or out of range",
    [SOLVER_OUT_OF_TIME] = "ran out of time",
    [SOLVER_OUT_OF_ROOM] = "has no room to chart so intricate a level",
    [SOLVER_CANCELLED] = "was cancelled",
};

static const char *describe_failure(Arena *arena, const Course *course, const Solution *solution) {
    const World *end = &solution->end;

    const char *failure = FAILURES[solution->verdict];
    if (end->score.strokes == 0)
        return arena_format(arena, "the solver %s; it got no nearer than the tee", failure);
    vec3s lie = end->disc.flight.position;
    float lat, lon;
    compass_coordinates(planet_direction(course_planet_under(course, lie), lie), &lat, &lon);
    const char *stars =
        course->star_count == 0
            ? ""
            : arena_format(arena, ", with %d of %d stars",
                           course->star_count - stars_missing(course, end), course->star_count);
    return arena_format(
        arena,
        "the solver %s; it got to %.1f m from the basket, at lat %.1f, lon %.1f, in %d stroke%s%s",
        failure, (double)glms_vec3_distance(lie, course->basket.position), (double)lat, (double)lon,
        end->score.strokes, end->score.strokes == 1 ? "" : "s", stars);
}

const char *solution_describe(Arena *arena, const Course *course, const Solution *solution) {
    if (solution->verdict != SOLVER_SOLVED) return describe_failure(arena, course, solution);
    const char *score = outcome_describe(arena, outcome_of(&solution->end));
    if (solution->progress.stage == SOLVER_SEARCHING) return score;
    if (solution->par == 0)
        return arena_format(arena, "%s; the estimate of par was cut short", score);
    return arena_format(arena, "%s; a sensible player averages %.2f strokes, so par %d", score,
                        (double)solution->expected_strokes, solution->par);
}
