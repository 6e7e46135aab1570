#include "sim/route.h"

#include "course/query.h"

static const float CROSSING_LENGTH = 60; /* m that any crossing adds: it takes a throw of its own */
static const float EASY_GAP = 8;         /* m; a wider one counts by its square */

float ground_distance(const Planet *planet, vec3s from, vec3s to) {
    float round = planet->radius * vec3_angle(glms_vec3_sub(from, planet->center),
                                              glms_vec3_sub(to, planet->center));
    float climb = planet_altitude(planet, to) - planet_altitude(planet, from);
    return sqrtf(round * round + climb * climb);
}

static float remaining_on(const Route *route, int planet, vec3s position) {
    return route->legs[planet].beyond +
           ground_distance(&route->course->planets[planet], position, route->legs[planet].exit);
}

static void try_crossing(Route *route, int from, int to) {
    const Planet *planets = route->course->planets;
    vec3s exit = planet_point_under(&planets[from], planets[to].center);
    vec3s entry = planet_point_under(&planets[to], planets[from].center);
    float beyond = CROSSING_LENGTH + glms_vec3_distance2(exit, entry) / EASY_GAP +
                   remaining_on(route, to, entry);
    if (beyond >= route->legs[from].beyond) return;
    route->legs[from].exit = exit;
    route->legs[from].beyond = beyond;
}

/* Dijkstra's search, outwards from the basket. */
Route route_to_basket(const Course *course) {
    Route route = {.course = course, .last_planet = course->sites[course->level->basket].planet};
    for (int i = 0; i < course->planet_count; i++) route.legs[i].beyond = FLT_MAX;
    route.legs[route.last_planet].exit = course->basket.position;
    route.legs[route.last_planet].beyond = 0;

    bool settled[MAX_PLANETS] = {false};
    for (int nearest = route.last_planet; nearest != NONE;) {
        int reached = nearest;
        settled[reached] = true;
        nearest = NONE;
        for (int i = 0; i < course->planet_count; i++) {
            if (settled[i]) continue;
            try_crossing(&route, i, reached);
            if (nearest == NONE || route.legs[i].beyond < route.legs[nearest].beyond) nearest = i;
        }
    }
    return route;
}

float route_remaining(const Route *route, vec3s position) {
    return remaining_on(route, course_planet_at(route->course, position), position);
}
