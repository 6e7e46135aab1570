/* From a path on the command line to a course. */
#pragma once

#include "replay/run.h"

/* Reads and builds a level, or returns NULL after printing every fault to standard error. */
static inline const Course *load_course(Arena *arena, const char *path) {
    return run_load_level(arena, path, stderr);
}
