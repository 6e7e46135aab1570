/* A subcommand is one file that defines `const Subcommand NAME_command`: in text/, or in graphical/
 * if it needs SDL or OpenGL. Parsing, --help and the usage errors all come from that definition. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef enum Status {
    STATUS_DONE,
    STATUS_FAILED, /* a file or a test */
    STATUS_WRONG_USAGE,
} Status;

enum { MAX_OPTIONS = 24, ANY_NUMBER = INT32_MAX };

typedef struct Option {
    const char *name;  /* without the dashes */
    const char *value; /* what it takes, such as "FILE"; NULL for a flag */
    const char *help;
    char letter; /* its short form, or 0 */
    bool required;
    bool writes; /* it names a file to write, which a slip must not make a level or a script */
} Option;

typedef struct Arguments Arguments;

typedef struct Subcommand {
    const char *name;
    const char *operands; /* as shown in the usage line: "LEVEL SCRIPT" */
    int least_operands, most_operands;
    const char *summary; /* one line, in lower case */
    const char *details; /* more for --help, or NULL */
    Option options[MAX_OPTIONS];
    Status (*run)(const Arguments *arguments);
} Subcommand;

struct Arguments {
    const Subcommand *command;
    const char *values[MAX_OPTIONS]; /* beside the command's options */
    char **operands;
    int operand_count;
    Arena *arena; /* lives until the command returns */
};

int subcommand_option_count(const Subcommand *command);

/* Parses a subcommand's arguments, of which the first is its name, and runs it. */
Status subcommand_run(const Subcommand *command, int count, char **words);

/* An option's value: "" for a flag that was given, and NULL for any option that was not. */
const char *option_value(const Arguments *arguments, const char *name);

/* Reads an option's number, or leaves `value` alone if it was not given. */
bool option_number(const Arguments *arguments, const char *name, double least, double most,
                   double *value, Error *error);

/* Each prints its message to standard error, and returns the status to exit with. */
Status report_failure(const Error *error);
Status report_wrong_usage(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2);
