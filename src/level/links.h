/* The names by which a level's objects refer to each other. */
#pragma once

#include "level/level.h"

/* Fills in the level's names, references and order. A reference that is at fault is taken out.
 * False if places form a cycle, and so have no order. */
bool level_link(Arena *arena, Level *level, Diagnostics *diagnostics);
