/* A script or a replay as a test. */
#pragma once

#include "replay/suite.h"

#include <stdio.h>

typedef enum TrialResult { TRIAL_PASSED, TRIAL_RENEWED, TRIAL_FAILED } TrialResult;

/* Tests one file, and prints how its run ended or why it failed.
 *
 * A script must meet its `expect` lines. A replay must verify, and if it finishes its hole, must
 * also finish the level of its own name beside it. With `update` a replay is recorded again
 * instead: from the script of its own name if there is one, and otherwise from its commands. */
TrialResult trial_run(SuiteFile file, bool update, FILE *report);
