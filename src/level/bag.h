/* The discs that a level lets the player throw. */
#pragma once

#include "level/format.h"

/* Fills the level's bag from the game's discs and its own. False if that leaves no usable bag. */
bool bag_fill(Arena *arena, LevelFile *file, const YamlNode *root, Diagnostics *diagnostics);
