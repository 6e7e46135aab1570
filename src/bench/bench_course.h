/* Courses for benchmarks, from a few lines of level text. */
#pragma once

#include "course/course.h"

/* Builds a course from a level's text less its format, name and par, or returns NULL. */
const Course *bench_course(Arena *arena, const char *text, Error *error);
