/* From a path on the command line to a course. */
#pragma once

#include "course/course.h"

/* Reads and builds a level, or returns NULL after printing every fault to standard error. */
const Course *load_course(Arena *arena, const char *path);

/* The same for a level's text from elsewhere, such as a replay. */
const Course *load_course_from(Arena *arena, LevelSource source);
