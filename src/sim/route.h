/* How far a disc has still to go: over the ground, and from planet to planet by the narrowest gaps.
 */
#pragma once

#include "course/course.h"

typedef struct Route {
    const Course *course;
    int last_planet; /* the basket's */
    struct {
        vec3s exit;   /* the basket, or the ground that faces the next planet */
        float beyond; /* m from there on */
    } legs[MAX_PLANETS];
} Route;

Route route_to_basket(const Course *course);

/* In metres, with a crossing counted as much longer than its gap. */
float route_remaining(const Route *route, vec3s position);

/* Between two positions on one planet, round it and up or down. */
float ground_distance(const Planet *planet, vec3s from, vec3s to);
