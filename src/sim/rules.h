/* The rules of a hole: strokes, reach, penalties, the catch, stars and switches. */
#pragma once

#include "sim/world.h"

/* Acts on a command's throw or giving up, before anything moves. */
void rules_command(World *world, const Course *course, Command command, Events *events);

/* Judges a tick in which the disc moved from `disc_before` and met a fate. */
void rules_judge(World *world, const Course *course, vec3s disc_before, DiscFate fate,
                 Events *events);

/* Whether the lie is within reach, with a clear line to it. */
bool rules_in_reach(const World *world, const Course *course);
