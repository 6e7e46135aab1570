/* Sets of a course's switches, with a bit for each. */
#pragma once

#include "course/course.h"

uint32_t switches_all(const Course *course);

/* Those that have another trigger than this. */
uint32_t switches_except(const Course *course, Trigger trigger);

/* Those that are down. */
uint32_t switches_on(const Course *course, const Moment *moment);

/* Whether a switch's targets are on their way out. */
bool switches_moving(const Course *course, const Moment *moment);

/* A moment at which some switches have just done their work, and the others are up. */
Moment switches_moment(const Course *course, uint32_t switches);
