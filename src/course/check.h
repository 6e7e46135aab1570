/* What parses, but cannot be meant: a tee inside a rock, a gate that nothing opens, planets that
 * overlap or cannot be reached. Such a level can still be played. */
#pragma once

#include "course/course.h"

/* Adds every such fault. It says nothing of objects that are marked faulty. */
void course_check(const Course *course, Diagnostics *diagnostics);
