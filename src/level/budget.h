/* The limits that keep any level quick to build. Each is false after adding its fault. */
#pragma once

#include "level/document.h"
#include "level/level.h"

/* Counts before anything is read, so that a level over the limit costs little time or memory. */
bool budget_objects(const YamlNode *root, Diagnostics *diagnostics);

/* For a level whose references have been resolved. */
bool budget_terrain(const Level *level, Diagnostics *diagnostics);
