#include "sim/trail.h"

#include "course/query.h"

static const float SPACING = 7.0F; /* m between points */

const StateField TRAIL_FIELDS[] = {
    STATE_FIELD(Trail, points, STATE_FLOAT),
    STATE_FIELD(Trail, count, STATE_INT),
    {0},
};

void trail_extend(Trail *trail, const Course *course, vec3s disc) {
    bool needs_point = trail->count < 2 ||
                       glms_vec3_distance2(trail->points[trail->count - 2],
                                           trail->points[trail->count - 1]) > SPACING * SPACING;
    if (needs_point && trail->count == MAX_TRAIL_POINTS) return;
    trail->count += needs_point;
    trail->points[trail->count - 1] = planet_point_under(course_planet_under(course, disc), disc);
}

bool trail_covers(const Trail *trail, const Planet *planet, vec3s position) {
    /* A segment can be a tick's flight too long. */
    const float REACH = SPACING + TRAIL_HALF_WIDTH + 1;
    if (trail->count < 2) return false;
    vec3s point = planet_point_under(planet, position);
    for (int i = 1; i < trail->count; i++) {
        if (glms_vec3_distance2(point, trail->points[i - 1]) > REACH * REACH) continue;
        vec3s nearest = vec3_nearest_on_segment(trail->points[i - 1], trail->points[i], point);
        if (glms_vec3_distance2(point, nearest) < TRAIL_HALF_WIDTH * TRAIL_HALF_WIDTH) return true;
    }
    return false;
}
