/* Where water is, and how deep. */
#include "course/query.h"

enum { TALLEST_STACK = 16 }; /* volumes; deeper than that, depth no longer matters */

bool water_covers(const Water *water, const Planet *planet, vec3s direction, float margin) {
    if (water->spec->shape == WATER_SEA) return true;
    vec3s local = pose_local_direction(&water->axes, direction);
    float slack = margin / planet->radius;
    if (water->spec->shape == WATER_POND) {
        return sqrtf(local.x * local.x + local.y * local.y) <= water->spread.x * local.z + slack;
    }
    return fabsf(local.x) <= water->spread.x * local.z + slack &&
           fabsf(local.y) <= water->spread.y * local.z + slack;
}

float course_water_top(const Course *course, const Moment *moment, int water) {
    const Water *volume = &course->waters[water];
    if (!volume->switches) return volume->top;
    return volume->top +
           volume->spec->rise * course_switches_travel(course, moment, volume->switches);
}

int course_water_rank(const Course *course, int water) {
    static const int BY_SHAPE[] = {[WATER_SEA] = 0, [WATER_POND] = 1, [WATER_BOX] = 2};
    return BY_SHAPE[course->waters[water].spec->shape] * MAX_OBJECTS + water;
}

bool course_is_hazard(const Course *course, int water) {
    return water != NONE && course->waters[water].spec->hazard;
}

/* How far a point is under a volume's top; not positive if it is outside the volume. */
static float depth_in(const Course *course, const Moment *moment, int index, vec3s point) {
    const Water *water = &course->waters[index];
    const Planet *planet = &course->planets[water->planet];
    float altitude = planet_altitude(planet, point), top = course_water_top(course, moment, index);
    bool inside = altitude < top && altitude >= water->bottom - WATER_TOLERANCE &&
                  top > water->bottom &&
                  water_covers(water, planet, planet_direction(planet, point), WATER_TOLERANCE);
    return inside ? top - altitude : 0;
}

bool course_is_wet(const Course *course, const Moment *moment, vec3s point) {
    for (Nearby near = nearby(&course->water_tree, bounds_round(point, 0)); nearby_next(&near);) {
        if (depth_in(course, moment, near.item, point) > 0) return true;
    }
    return false;
}

/* Looks only at the volumes that hold the point itself. */
static Immersion immersion_at(const Course *course, const Moment *moment, vec3s point) {
    Immersion found = {.water = NONE, .topmost = NONE};
    for (Nearby near = nearby(&course->water_tree, bounds_round(point, 0)); nearby_next(&near);) {
        float depth = depth_in(course, moment, near.item, point);
        if (depth <= 0) continue;
        if (found.water == NONE ||
            course_water_rank(course, near.item) > course_water_rank(course, found.water)) {
            found.water = near.item;
        }
        if (depth > found.depth) {
            found.depth = depth;
            found.topmost = near.item;
        }
    }
    return found;
}

Immersion course_water_at(const Course *course, const Moment *moment, vec3s point) {
    Immersion found = immersion_at(course, moment, point);
    if (found.water == NONE) return found;

    const Water *water = &course->waters[found.water];
    const Flow *flow = &water->spec->current;
    vec3s up = planet_up(&course->planets[water->planet], point);
    vec3s level = glms_vec3_scale(glms_vec3_cross(water->current_axis, up), flow->speed);
    found.current = vec3_step(level, up, flow->rise);

    const float OVER_THE_TOP = 0.01F; /* m */
    for (int i = 1; i < TALLEST_STACK && course->water_count > 1; i++) {
        float height = found.depth + OVER_THE_TOP;
        Immersion above = immersion_at(course, moment, vec3_step(point, up, height));
        if (above.water == NONE) break;
        found.depth = height + above.depth;
        found.topmost = above.topmost;
    }
    return found;
}
