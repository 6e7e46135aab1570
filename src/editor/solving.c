#include "editor/solving.h"

#include <SDL.h>
#include <stdatomic.h>

static const double TIME_LIMIT = 120; /* s */

struct Solving {
    Arena arena; /* the thread's, until it is done */
    LevelSource source;
    Solved solved;
    SDL_Thread *thread;
    atomic_bool cancelled, done;
    SDL_mutex *lock; /* guards the progress */
    SolverProgress progress;
};

static bool note_progress(void *context, const SolverProgress *progress) {
    Solving *solving = context;
    SDL_LockMutex(solving->lock);
    solving->progress = *progress;
    SDL_UnlockMutex(solving->lock);
    return !solving->cancelled;
}

static int work(void *context) {
    Solving *solving = context;
    Arena *arena = &solving->arena;
    Diagnostics diagnostics;
    const Course *course = course_load(arena, solving->source, &diagnostics);
    assert(course);
    /* One core is left for the window. */
    SolverSettings settings = {int_clamp(SDL_GetCPUCount() - 1, 1, MAX_SOLVER_THREADS), TIME_LIMIT,
                               .on_progress = note_progress, .context = solving};
    Solution solution = solver_solve(arena, course, settings);
    solving->solved =
        (Solved){course, solution_describe(arena, course, &solution), solution.par,
                 replay_from_commands(arena, course, solution.commands, solution.command_count)};
    solving->done = true;
    return 0;
}

Solving *solving_start(LevelSource source, Error *error) {
    Arena arena = {0};
    Solving *solving = ARENA_NEW(&arena, Solving, 1);
    source.text = arena_copy_bytes(&arena, source.text);
    source.discs = arena_copy_bytes(&arena, source.discs);
    source.path = arena_format(&arena, "%s", source.path);
    *solving = (Solving){arena, source, .lock = SDL_CreateMutex()};
    if (solving->lock) solving->thread = SDL_CreateThread(work, "solver", solving);
    if (solving->thread) return solving;
    error_format(error, "cannot start the solver: %s", SDL_GetError());
    solving_stop(solving);
    return NULL;
}

void solving_stop(Solving *solving) {
    if (!solving) return;
    solving->cancelled = true;
    SDL_WaitThread(solving->thread, NULL);
    SDL_DestroyMutex(solving->lock);
    arena_free(&solving->arena);
}

bool solving_is_of(const Solving *solving, Bytes text) {
    return bytes_equal(solving->source.text, text);
}

const Solved *solving_result(Solving *solving) {
    return solving->done ? &solving->solved : NULL;
}

SolverProgress solving_progress(Solving *solving) {
    SDL_LockMutex(solving->lock);
    SolverProgress progress = solving->progress;
    SDL_UnlockMutex(solving->lock);
    return progress;
}
