#include "course/check.h"
#include "base/file.h"
#include "cli/subcommand.h"
#include "replay/verify.h"

static void check_authors_run(Arena *arena, const Course *course, Diagnostics *diagnostics) {
    const char *path = path_with_extension(arena, diagnostics->path, ".replay");
    if (!file_is_regular(path)) return;
    Mark mark = course->level->objects[course->level->basket].mark;
    Replay replay;
    Error error;
    if (!replay_load(arena, path, &replay, &error)) {
        diagnostics_add(diagnostics, mark, "the author's run cannot be played: %s", error.message);
    } else if (replay.outcome.holed && !replay_outcome_on(&replay, course).holed) {
        diagnostics_add(diagnostics, mark,
                        "the author's run %s no longer finishes the hole; record another with "
                        "`hyzer play --record` or `hyzer solve`",
                        path);
    }
}

static bool check_level(Arena *arena, const char *path) {
    LevelSource source;
    Error error;
    if (!level_read(arena, path, &source, &error)) {
        report_failure(&error);
        return false;
    }
    Diagnostics diagnostics = {.arena = arena, .path = path};
    const Level *level = level_salvage(arena, source, &diagnostics);
    bool playable = diagnostics.found == 0;
    if (level) {
        const Course *course = course_build(arena, level);
        course_check(course, &diagnostics);
        if (playable) check_authors_run(arena, course, &diagnostics);
    }
    diagnostics_print(&diagnostics, stderr);
    if (diagnostics.found == 0) printf("%s: ok\n", path);
    return diagnostics.found == 0;
}

static Status run(const Arguments *arguments) {
    Status status = STATUS_DONE;
    for (int i = 0; i < arguments->operand_count; i++) {
        Arena arena = {0};
        if (!check_level(&arena, arguments->operands[i])) status = STATUS_FAILED;
        arena_free(&arena);
    }
    return status;
}

const Subcommand check_command = {
    .name = "check",
    .operands = "LEVEL...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "prints every fault in levels",
    .details =
        "Besides faults in the text it finds what cannot be meant, such as a tee inside a rock\n"
        "or a planet out of reach. If NAME.replay lies beside NAME.yaml and once finished the\n"
        "hole, it must still do so.",
    .run = run,
};
