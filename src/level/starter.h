/* A new level to start from: assets/starter.yaml. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

/* Writes it with a name taken from the path, and any missing folders. It replaces no file. */
bool starter_write(Arena *arena, const char *path, Error *error);
