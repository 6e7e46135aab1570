/* A folder of scripts and replays may have come from anyone. Faults quote a file's lines and
 * renewing a replay replaces it, so no name or link in the folder may lead to the user's other
 * files. The errors name the path and the cause. */
#pragma once

#include "base/error.h"

/* Whether the path, with every link followed, is a plain file below the folder. */
bool confinement_allows(const char *path, const char *folder, Error *error);

/* The same for a level, which must be a YAML file. It may also be below a folder called `levels`
 * in any parent of `folder`, or be one of the game's own. */
bool confinement_allows_level(const char *path, const char *folder, Error *error);
