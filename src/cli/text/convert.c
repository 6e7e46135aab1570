#include "base/file.h"
#include "cli/subcommand.h"
#include "replay/run.h"
#include "replay/verify.h"

/* The level goes beside the script, but never over a different one. */
static bool write_level(Arena *arena, const char *path, Bytes text, Error *error) {
    if (!file_exists(path)) return file_write(path, text, error);
    Bytes present;
    if (!file_read(arena, path, MAX_LEVEL_BYTES, &present, error)) return false;
    return bytes_equal(present, text) ||
           FAIL(error, "%s is not the replay's level; give the script another name", path);
}

static Status write_script(Arena *arena, const LoadedRun *source, const char *path) {
    Error error;
    const char *level = path_with_extension(arena, path, ".yaml");
    Bytes text = script_from_replay(arena, &source->replay, source->course, path_name(level));
    if (!write_level(arena, level, source->replay.source.text, &error) ||
        !file_write(path, text, &error)) {
        return report_failure(&error);
    }
    printf("wrote %s, and its level %s\n", path, level);

    LoadedRun check;
    run_from_script_on(arena, path, level, &check, stderr);
    if (!check.ready) return STATUS_FAILED;
    if (replays_match(arena, &source->replay, &check.replay, &error)) return STATUS_DONE;
    error_format(&error,
                 "with this game's physics and discs, the script is not the recorded run: %s",
                 error.message);
    return report_failure(&error);
}

static Status write_replay(const LoadedRun *source, const char *path) {
    Error error;
    if (!replay_save(&source->replay, path, &error)) return report_failure(&error);
    printf("wrote %s\n", path);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    const char *input = arguments->operands[0], *output = option_value(arguments, "output");
    bool from_script = path_has_extension(input, ".script");
    const char *ending = from_script ? ".replay" : ".script";
    if (!path_has_extension(output, ending)) {
        return report_wrong_usage(arguments, "expected the output's name to end in %s", ending);
    }
    LoadedRun source;
    if (!run_from_file(arguments->arena, input, &source, stderr)) return STATUS_FAILED;
    return from_script ? write_replay(&source, output)
                       : write_script(arguments->arena, &source, output);
}

const Subcommand convert_command = {
    .name = "convert",
    .operands = "REPLAY|SCRIPT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "turns a replay into a script with the same result, or a script into a replay",
    .details = "NAME.script comes with the replay's level, as NAME.yaml beside it.",
    .options = {{"output", "FILE", "the .script or .replay to write", 'o', true}},
    .run = run,
};
