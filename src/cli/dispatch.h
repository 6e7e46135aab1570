/* The command line: picks the subcommand, or prints the overall help or the version. */
#pragma once

#include "cli/subcommand.h"

Status dispatch(int count, char **words);
