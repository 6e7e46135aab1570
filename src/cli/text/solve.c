#include "base/file.h"
#include "cli/run_report.h"
#include "replay/run.h"
#include "solver/solver.h"

#include <unistd.h>

static const double USUAL_TIME_LIMIT = 60; /* s */
static const double LONGEST_TIME_LIMIT = 86400;
static const double LOG_SECONDS = 2; /* between lines of progress, when not on a terminal */

typedef struct Display {
    bool terminal;
    double next_line; /* s */
} Display;

static bool show_progress(void *context, const SolverProgress *progress) {
    Display *display = context;
    if (!display->terminal && progress->seconds < display->next_line) return true;
    display->next_line = progress->seconds + LOG_SECONDS;
    if (progress->stage == SOLVER_RATING) {
        fprintf(stderr, "%.1f s: solved; rating stroke %d for a par", progress->seconds,
                progress->stroke);
    } else {
        fprintf(stderr, "%.1f s: attempt %d, stroke %d, %.0f m from the basket", progress->seconds,
                progress->attempt, progress->stroke, (double)progress->nearest);
    }
    fprintf(stderr, ", %lld throws tried%s", (long long)progress->throws,
            display->terminal ? "\033[K\r" : "\n");
    return true;
}

static bool read_settings(const Arguments *arguments, SolverSettings *settings, Error *error) {
    double threads = 0;
    *settings = (SolverSettings){.time_limit = USUAL_TIME_LIMIT,
                                 .stars = option_value(arguments, "stars"),
                                 .forgiving = option_value(arguments, "forgiving"),
                                 .skip_par = option_value(arguments, "no-par")};
    if (!option_number(arguments, "threads", 1, MAX_SOLVER_THREADS, &threads, error)) return false;
    settings->threads = (int)threads;
    if (settings->threads != threads) return FAIL(error, "--threads takes a whole number");
    return option_number(arguments, "time-limit", 0.01, LONGEST_TIME_LIMIT, &settings->time_limit,
                         error);
}

static void print_json(const char *path, const Solution *solution, const char *description) {
    json_t *object = outcome_json(path, outcome_of(&solution->end));
    bool rated = solution->par > 0;
    json_object_set_new(object, "par", rated ? json_integer(solution->par) : json_null());
    json_object_set_new(object, "expected_strokes",
                        rated ? json_real((double)solution->expected_strokes) : json_null());
    json_object_set_new(object, "throws_tried", json_integer(solution->progress.throws));
    json_object_set_new(object, "message", text_json(description));
    print_json_line(object);
}

static Status run(const Arguments *arguments) {
    Arena *arena = arguments->arena;
    const char *path = arguments->operands[0];
    Error error;
    SolverSettings settings;
    if (!read_settings(arguments, &settings, &error)) {
        return report_wrong_usage(arguments, "%s", error.message);
    }
    const char *output = option_value(arguments, "output");
    const Course *course = run_load_level(arena, path, stderr);
    if (!course) return STATUS_FAILED;

    Display display = {isatty(STDERR_FILENO)};
    settings.on_progress = show_progress;
    settings.context = &display;
    Solution solution = solver_solve(arena, course, settings);
    if (display.terminal) fputs("\033[K", stderr);

    const char *description = solution_describe(arena, course, &solution);
    bool solved = solution.verdict == SOLVER_SOLVED;
    if (solved && output) {
        Replay replay =
            replay_from_commands(arena, course, solution.commands, solution.command_count);
        assert(replay.outcome.hash == outcome_of(&solution.end).hash);
        if (!replay_save(&replay, output, &error)) return report_failure(&error);
    }
    if (option_value(arguments, "json")) {
        print_json(path, &solution, description);
    } else if (solved) {
        printf("%s: %s\n", path, description);
    }
    if (solved) return STATUS_DONE;
    error_format(&error, "%s: %s", path, description);
    return report_failure(&error);
}

const Subcommand solve_command = {
    .name = "solve",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "finds a way to finish a hole, and suggests a par",
    .details =
        "The run is the same on every machine and for any number of threads. If the solver finds\n"
        "none, it says how far it got, writes nothing and exits 1.",
    .options = {{"output", "REPLAY", "writes the run there", 'o', .writes = true},
                {"stars", NULL, "collects every star too"},
                {"forgiving", NULL, "plays only throws that a person could repeat, not the fewest"},
                {"no-par", NULL, "skips the estimate of par"},
                {"threads", "N", "how many to use (default: one for each core)"},
                {"time-limit", "SECONDS", "gives up after so long (default: 60)"},
                JSON_OPTION},
    .run = run,
};
