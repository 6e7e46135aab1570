/* The solver: whole holes on every core, and the throws of its search on one. */
#include "base/file.h"
#include "bench/bench.h"
#include "bench/bench_course.h"
#include "solver/breeder.h"

#include <glob.h>

static const char PAR_THREE[] = "planets: [{radius: 60, hills: {height: 3, size: 40, seed: 5}}]\n"
                                "tee: {lat: 0, lon: 0, facing: 90}\n"
                                "basket: {lat: 0, lon: 110}\n"
                                "water: [{shape: pond, lat: 0, lon: 40, radius: 14, depth: 3}]\n"
                                "scatter: [{what: tree, count: 120, seed: 1}]\n";

typedef struct Breeding {
    Judge judge;
    Effort effort;
} Breeding;

static void breed(void *context) {
    Breeding *breeding = context;
    breeder_search(&breeding->judge, 2, HAND_BACKHAND, breeding->effort, (Random){1});
}

static void time_throws(const Course *course) {
    Crew crew;
    crew_start(&crew, (SolverSettings){.threads = 1});
    Quest quest = {course, atlas_create(course, false, &crew), &crew};
    World tee = world_start(course);
    Judge judge = judge_make(&quest, &tee, course->basket.position);
    Breeding rough = {judge, {.scouted = 2048}};
    Breeding exact = {judge, {.played = 128}};
    double scouted = rough.effort.scouted / bench_seconds(breed, &rough);
    double played = exact.effort.played / bench_seconds(breed, &exact);
    bench_row("throws screened in batches and judged, on one core", scouted, "a second");
    bench_row("throws played out one at a time and judged, on one core", played, "a second");
    bench_row("  screened against played out", scouted / played, "times");
    atlas_destroy(quest.atlas);
}

static bool time_hole(const char *what, const Course *course, bool skip_par, Error *error) {
    Arena arena = {0};
    double start = bench_clock();
    Solution solution = solver_solve(&arena, course, (SolverSettings){.skip_par = skip_par});
    bench_row(what, bench_clock() - start, "s");
    arena_free(&arena);
    return solution.verdict == SOLVER_SOLVED || FAIL(error, "not solved: %s", what);
}

static bool time_shipped_hole(const char *path, Error *error) {
    Arena arena = {0};
    LevelSource source;
    Diagnostics diagnostics;
    bool done = level_read(&arena, path, &source, error);
    const Course *course = done ? course_load(&arena, source, &diagnostics) : NULL;
    if (done && !course) done = FAIL(error, "%s has faults", path);
    done = done && time_hole(arena_format(&arena, "%s, with its par", path_name(path)), course,
                             false, error);
    arena_free(&arena);
    return done;
}

static bool time_shipped_holes(Arena *arena, Error *error) {
    glob_t holes = {0};
    glob(path_of_data(arena, "levels/*/*.yaml"), 0, NULL, &holes);
    bool done = true;
    for (size_t i = 0; i < holes.gl_pathc && done; i++)
        done = time_shipped_hole(holes.gl_pathv[i], error);
    globfree(&holes);
    return done;
}

static bool run(Error *error) {
    Arena arena = {0};
    const Course *course = bench_course(&arena, PAR_THREE, error);
    if (course) time_throws(course);
    bool done =
        course && time_hole("a par 3 of 115 m with hills, trees and a pond", course, true, error) &&
        time_hole("  with its par", course, false, error) && time_shipped_holes(&arena, error);
    arena_free(&arena);
    return done;
}

const Benchmark solver_benchmark = {"solver", run};
