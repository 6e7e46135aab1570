/* The stages of course_build, in their order, from the files build_*.c. Private to this layer.
 *
 * What they make of a level's text is part of the level format: once released it never changes. */
#pragma once

#include "course/course.h"

/* Finds each object's planet, direction and north, which need no terrain. */
void build_directions(Course *course);

/* Shapes a planet's ground round its own centre, and sets the altitude of the ponds on it. */
void build_terrain(Arena *arena, Course *course, int planet_index);

/* Puts the planets in space and every object at its altitude. */
void build_sites(Course *course);

void build_fixtures(Arena *arena, Course *course); /* pads, zones, stars, switches and hints */
void build_waters(Arena *arena, Course *course);
void build_solids(Arena *arena, Course *course);

/* The level direction of a compass bearing at a site. */
vec3s site_heading(const Site *site, float bearing);

/* What something that leaves a site along a bearing goes round, anticlockwise. */
vec3s site_axis(const Site *site, float bearing);

/* Whether the place gives no height of its own. */
bool place_is_grounded(const Place *place);

/* The body of a platform or a gate whose site is complete. */
Body platform_body(const Course *course, int object);

/* A bit for each switch that names the object as a target. */
uint32_t switches_of(const Course *course, int object);

/* How far out from a pond's centre its volume reaches, in metres: a little way into the bank. */
float pond_reach(const Planet *planet, const WaterSpec *pond);

/* How far a body that stands on the ground must reach down so that no corner hangs in the air. */
float footing_under(const Planet *planet, const Body *body);

/* Adds a tree or a rock that stands at a pose; `base` gives its object, planet and seed. */
void add_prop(Arena *arena, Course *course, PropKind kind, Solid base, Pose pose, float height);

/* Adds the props of every scatter, clear of the solids in the course's tree. */
void add_scatters(Arena *arena, Course *course);
