#include "cli/subcommand.h"

#include "base/file.h"
#include "base/number.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FIRST_LONG_CODE = 256 }; /* getopt's code for options[0], clear of every letter */

int subcommand_option_count(const Subcommand *command) {
    int count = 0;
    while (count < MAX_OPTIONS && command->options[count].name) count++;
    return count;
}

static void print_usage(const Subcommand *command, FILE *stream) {
    fprintf(stream, "usage: hyzer %s", command->name);
    if (command->operands) fprintf(stream, " %s", command->operands);
    for (int i = 0; i < subcommand_option_count(command); i++) {
        const Option *option = &command->options[i];
        if (option->required) fprintf(stream, " --%s %s", option->name, option->value);
    }
    fputs(" [OPTION...]\n", stream);
}

static void print_help(const Subcommand *command) {
    printf("hyzer %s: %s\n\n", command->name, command->summary);
    print_usage(command, stdout);
    if (command->details) printf("\n%s\n", command->details);
    puts("\noptions:");
    for (int i = 0; i < subcommand_option_count(command); i++) {
        const Option *option = &command->options[i];
        char letter[] = {'-', option->letter, ',', '\0'}, form[64];
        snprintf(form, sizeof form, "--%s %s", option->name, option->value ? option->value : "");
        printf("  %3s %-22s %s\n", option->letter ? letter : "", form, option->help);
    }
    printf("  -h, %-22s shows this help\n", "--help");
}

Status report_failure(const Error *error) {
    fprintf(stderr, "hyzer: %s\n", error->message);
    return STATUS_FAILED;
}

Status report_wrong_usage(const Arguments *arguments, const char *format, ...) {
    fprintf(stderr, "hyzer %s: ", arguments->command->name);
    va_list values;
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    print_usage(arguments->command, stderr);
    return STATUS_WRONG_USAGE;
}

/* The command's options as getopt_long wants them. */
typedef struct Syntax {
    struct option names[MAX_OPTIONS + 2];
    char letters[2 * MAX_OPTIONS + 3];
} Syntax;

static Syntax syntax_of(const Subcommand *command) {
    Syntax syntax = {.names = {{"help", no_argument, NULL, 'h'}}, .letters = ":h"};
    char *letter = strchr(syntax.letters, '\0');
    for (int i = 0; i < subcommand_option_count(command); i++) {
        const Option *option = &command->options[i];
        int takes = option->value ? required_argument : no_argument;
        syntax.names[i + 1] = (struct option){option->name, takes, NULL, FIRST_LONG_CODE + i};
        if (option->letter) *letter++ = option->letter;
        if (option->letter && option->value) *letter++ = ':';
    }
    return syntax;
}

static bool is_named_like_source(const char *path) {
    return path_is_yaml(path) || path_has_extension(path, ".script");
}

static Status run_if_complete(const Arguments *arguments) {
    const Subcommand *command = arguments->command;
    if (arguments->operand_count < command->least_operands) {
        return report_wrong_usage(arguments, "expected %s", command->operands);
    }
    if (arguments->operand_count > command->most_operands) {
        const char *extra = arguments->operands[command->most_operands];
        return report_wrong_usage(arguments, "did not expect '%s'", extra);
    }
    for (int i = 0; i < subcommand_option_count(command); i++) {
        const Option *option = &command->options[i];
        const char *value = arguments->values[i];
        if (option->required && !value)
            return report_wrong_usage(arguments, "--%s is required", option->name);
        if (value && option->writes && is_named_like_source(value)) {
            return report_wrong_usage(
                arguments, "--%s would overwrite %s, which is named like a level or a script",
                option->name, value);
        }
    }
    return command->run(arguments);
}

/* `code` is what getopt_long returned for `word`. */
static Status report_bad_option(const Arguments *arguments, int code, const char *word) {
    if (code == ':') return report_wrong_usage(arguments, "%s needs a value", word);
    if (optopt == 0) return report_wrong_usage(arguments, "unknown option %s", word);
    if (optopt >= FIRST_LONG_CODE || optopt == 'h') {
        return report_wrong_usage(arguments, "%.*s takes no value", (int)strcspn(word, "="), word);
    }
    return report_wrong_usage(arguments, "unknown option -%c", optopt);
}

Status subcommand_run(const Subcommand *command, int count, char **words) {
    Arena arena = {0};
    Arguments arguments = {.command = command, .arena = &arena};
    Syntax syntax = syntax_of(command);
    for (int code; (code = getopt_long(count, words, syntax.letters, syntax.names, NULL)) != -1;) {
        if (code == 'h') {
            print_help(command);
            return STATUS_DONE;
        }
        if (code == ':' || code == '?')
            return report_bad_option(&arguments, code, words[optind - 1]);
        for (int i = 0; i < subcommand_option_count(command); i++) {
            if (code == FIRST_LONG_CODE + i || code == command->options[i].letter) {
                arguments.values[i] = optarg ? optarg : "";
            }
        }
    }
    arguments.operands = words + optind;
    arguments.operand_count = count - optind;
    Status status = run_if_complete(&arguments);
    arena_free(&arena);
    return status;
}

const char *option_value(const Arguments *arguments, const char *name) {
    const Subcommand *command = arguments->command;
    for (int i = 0; i < subcommand_option_count(command); i++) {
        if (strcmp(command->options[i].name, name) == 0) return arguments->values[i];
    }
    return NULL;
}

bool option_number(const Arguments *arguments, const char *name, double least, double most,
                   double *value, Error *error) {
    const char *text = option_value(arguments, name);
    return !text || number_parse_between(text, least, most, value, error) ||
           FAIL(error, "--%s: %s", name, error->message);
}
