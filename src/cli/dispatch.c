#include "cli/dispatch.h"

#include <stdio.h>
#include <string.h>

#define ENTRY(name) extern const Subcommand name##_command;
#include "cli/entries.inc"
#undef ENTRY

const Subcommand *const SUBCOMMANDS[] = {
#define ENTRY(name) &name##_command,
#include "cli/entries.inc"
#undef ENTRY
    NULL,
};

static const char DEFAULT_COMMAND[] = "menu";

static const Subcommand *find_command(const char *name) {
    const Subcommand *const *command = SUBCOMMANDS;
    while (*command && strcmp((*command)->name, name) != 0) command++;
    return *command;
}

static void print_help(FILE *stream) {
    fputs("Hyzer: disc golf as a platformer, on tiny planets.\n\n"
          "usage: hyzer [COMMAND] [ARGUMENT...]\n\n",
          stream);
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
        fprintf(stream, "  %-9s %s\n", (*command)->name, (*command)->summary);
    }
    fprintf(stream, "\n%s Each command has its own --help.\n",
            find_command(DEFAULT_COMMAND) ? "With no command it opens the title screen."
                                          : "This build has no graphics.");
}

Status dispatch(int count, char **words) {
    const char *first = count > 1 ? words[1] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_help(stdout);
        return STATUS_DONE;
    }
    if (strcmp(first, "--version") == 0) {
        puts("hyzer " HYZER_VERSION);
        return STATUS_DONE;
    }
    bool named = count > 1 && first[0] != '-';
    const Subcommand *command = find_command(named ? first : DEFAULT_COMMAND);
    int skipped = named ? 1 : 0; /* the program's name, where the command's takes its place */
    if (command) return subcommand_run(command, count - skipped, words + skipped);
    if (named) fprintf(stderr, "hyzer: unknown command '%s'\n\n", first);
    print_help(stderr);
    return STATUS_WRONG_USAGE;
}
