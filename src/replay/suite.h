/* Folders of scripts and replays, as tests. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#include <stdio.h>

typedef struct Suite {
    const char **paths;
    int count;
} Suite;

/* Adds a file, or every .script and .replay below a folder, in the order of their names. */
bool suite_add(Arena *arena, Suite *suite, const char *path, Error *error);

typedef enum TrialResult { TRIAL_PASSED, TRIAL_RENEWED, TRIAL_FAILED } TrialResult;

/* Tests one file, and prints how its run ended or why it failed.
 *
 * A script must meet its `expect` lines. A replay must verify, and if it finishes its hole, must
 * also finish the level of its own name beside it. With `update` a replay is recorded again
 * instead: from the script of its own name if there is one, and otherwise from its commands. */
TrialResult suite_try(const char *path, bool update, FILE *report);
