/* Courses for tests, from a few lines of level text. */
#pragma once

#include "course/course.h"

/* Builds a course from a level's text less its format, name and par, or fails the test with the
 * faults. It lasts until the program ends. */
const Course *fixture_course(const char *format, ...) PRINTF_LIKE(1);

/* A smooth planet of radius 60, with the tee at (0, 0) facing east and the basket 70° on. */
#define SMOOTH_HOLE                       \
    "planets: [{radius: 60}]\n"           \
    "tee: {lat: 0, lon: 0, facing: 90}\n" \
    "basket: {lat: 0, lon: 70}\n"
