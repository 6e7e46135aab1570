/* The command line: picks the subcommand, or prints the overall help or the version. */
#pragma once

#include "cli/subcommand.h"

/* Every subcommand, with NULL after the last. */
extern const Subcommand *const SUBCOMMANDS[];

/* Takes main's arguments. */
Status dispatch(int count, char **words);
