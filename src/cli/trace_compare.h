/* Compares two saved traces, which unlike replays may come from different builds of the game. */
#pragma once

#include "base/error.h"

/* If they part, or cannot be read, `difference` says at which tick and in which field, or why. */
bool traces_match(const char *first_path, const char *second_path, Error *difference);
