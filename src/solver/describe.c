/* A solution in words. */
#include "course/query.h"
#include "replay/replay.h"
#include "solver/playout.h"
#include "solver/solver.h"

static const char *const FAILURES[] = {
    [SOLVER_FOUND_NO_WAY] = "found no way to finish",
    [SOLVER_WALLED_OFF] = "found no way to finish, and the basket seems sealed in or out of range",
    [SOLVER_STAR_OUT_OF_REACH] = "found no way to the star",
    [SOLVER_OUT_OF_TIME] = "ran out of time",
    [SOLVER_OUT_OF_ROOM] = "has no room to chart so intricate a level",
    [SOLVER_CANCELLED] = "was cancelled",
};

static const char *describe_failure(Arena *arena, const Course *course, const Solution *solution) {
    const World *end = &solution->end;
    const char *failure = FAILURES[solution->verdict];
    if (solution->verdict == SOLVER_STAR_OUT_OF_REACH) {
        const LevelObject *star = &course->level->objects[course->stars[solution->star].object];
        failure = arena_format(arena, "%s on line %d", failure, star->mark.line);
    }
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
