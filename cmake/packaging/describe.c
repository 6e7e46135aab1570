/* Fills in the templates of the manual page and the shell completion from the subcommands' own
 * definitions. It copies its input, and replaces each line that starts with %. */
#include "cli/dispatch.h"

#include <stdio.h>
#include <string.h>

/* Ends the line too. Nothing in the text is taken for a command to the formatter. */
static void put_text(const char *text) {
    printf("\\&");
    for (; *text; text++) {
        if (*text == '\\' || *text == '-') putchar('\\');
        putchar(*text == '\\' ? 'e' : *text);
        if (*text == '\n') printf("\\&");
    }
    putchar('\n');
}

static void describe_option(Arena *arena, const Option *option) {
    printf(".TP\n.B ");
    const char *letter = option->letter ? arena_format(arena, "-%c, ", option->letter) : "";
    put_text(
        arena_format(arena, "%s--%s %s", letter, option->name, option->value ? option->value : ""));
    put_text(option->help);
    if (option->required) put_text("(required)");
}

static void describe_command(Arena *arena, const Subcommand *command) {
    printf(".SS hyzer %s ", command->name);
    put_text(command->operands ? command->operands : "");
    put_text(command->summary);
    if (command->details) {
        printf(".PP\n.nf\n");
        put_text(command->details);
        printf(".fi\n");
    }
    for (int i = 0; i < subcommand_option_count(command); i++) {
        describe_option(arena, &command->options[i]);
    }
}

/* One branch of a shell's `case`. */
static void list_options(const Subcommand *command) {
    printf("    %s) options='--help", command->name);
    for (int i = 0; i < subcommand_option_count(command); i++) {
        printf(" --%s", command->options[i].name);
    }
    printf("' ;;\n");
}

int main(void) {
    Arena arena = {0};
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] != '%') fputs(line, stdout);
        for (const Subcommand *const *command = SUBCOMMANDS; *command; command++) {
            if (strcmp(line, "%manual\n") == 0) describe_command(&arena, *command);
            if (strcmp(line, "%options\n") == 0) list_options(*command);
            if (strcmp(line, "%names\n") == 0) printf("        %s\n", (*command)->name);
        }
    }
    arena_free(&arena);
    return fflush(stdout) != 0;
}
