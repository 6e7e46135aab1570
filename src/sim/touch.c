#include "sim/touch.h"

#include "sim/basket.h"

static const float WATER_TOP_SLACK = 0.03F; /* m that a rising level may gain on a falling disc */

static const float BREAK_OUT_DEPTH = 0.7F; /* m */

/* Far more than a flight bends, or water rises, in a tenth of a second. */
static const float WIDE_BERTH = 0.7F; /* m */

static TouchKind kind_of_solid(const Course *course, int solid) {
    if (solid == NONE) return TOUCH_SURFACE;
    SolidRole role = course->solids[solid].role;
    return role == ROLE_TRUNK ? TOUCH_TRUNK : role == ROLE_FOLIAGE ? TOUCH_FOLIAGE : TOUCH_SURFACE;
}

static Touch sweep(const Course *course, const Moment *moment, vec3s from, vec3s to,
                   unsigned roles) {
    Hit hit;
    if (!course_sweep(course, moment, from, to, DISC_CLEARANCE, roles, &hit)) {
        return touch_nothing(to);
    }
    return (Touch){
        .kind = kind_of_solid(course, hit.contact.solid),
        .center = hit.center,
        .normal = hit.contact.normal,
        .solid = hit.contact.solid,
        .water = NONE,
        .surface = hit.contact.surface,
    };
}

/* For a rising disc: one that has just skipped, or that a swimmer throws from just under water. */
static bool breaks_out(const Course *course, const Moment *moment, vec3s from, float depth) {
    return depth < WATER_TOP_SLACK ||
           (depth < BREAK_OUT_DEPTH && course_water_at(course, moment, from).water != NONE);
}

/* The water on the way to a touch, or else that touch. */
static Touch water_before(const Course *course, const Moment *moment, vec3s from, Touch later) {
    Immersion immersion = course_water_at(course, moment, later.center);
    if (immersion.water == NONE) return later;

    const Planet *planet = &course->planets[course->waters[immersion.water].planet];
    float descent = planet_altitude(planet, from) - planet_altitude(planet, later.center);
    if (descent < 0 && breaks_out(course, moment, from, immersion.depth)) return later;

    vec3s up = planet_up(planet, later.center), back = glms_vec3_sub(from, later.center);
    Touch touch = {TOUCH_WATER_WALL, later.center, vec3_unit_or(back, up), NONE, immersion.water};
    if (descent <= 0 || immersion.depth > descent + WATER_TOP_SLACK) return touch;

    /* It may have passed the level of the top beside the water, and then come in by the wall. */
    vec3s crossing = vec3_step(later.center, back, glm_min(immersion.depth / descent, 1));
    if (course_water_at(course, moment, vec3_step(crossing, up, -DISC_DRAFT)).water == NONE) {
        return touch;
    }
    return (Touch){TOUCH_WATER_TOP, crossing, up, NONE, immersion.water};
}

Touch touch_solid(const Course *course, const Moment *moment, vec3s from, vec3s to,
                  unsigned roles) {
    Touch solid = sweep(course, moment, from, to, roles);
    Touch basket = basket_sweep(&course->basket, from, solid.center);
    return basket.kind == TOUCH_NONE ? solid : basket;
}

Touch touch_any(const Course *course, const Moment *moment, vec3s from, vec3s to, unsigned roles) {
    return water_before(course, moment, from, touch_solid(course, moment, from, to, roles));
}

/* From above, and neither into its side nor from within it. */
static bool lands_on(const Course *course, const Moment *moment, vec3s from, const Touch *touch) {
    Body body;
    return course_body(course, moment, touch->solid, &body) && body_gap(&body, from).distance > 0 &&
           glms_vec3_dot(touch->normal, body.pose.up) > LYING_COSINE;
}

Touch touch_open_ground(const Course *course, const Moment *moment, vec3s from, vec3s to) {
    Touch touch = sweep(course, moment, from, to, ROLE_PLATFORM);
    if (touch.solid != NONE && !lands_on(course, moment, from, &touch)) {
        touch = sweep(course, moment, from, to, 0);
    }
    return water_before(course, moment, from, touch);
}

static bool nears_moving_solid(const Course *course, Bounds room) {
    for (Nearby near = nearby(&course->solid_tree, room); nearby_next(&near);) {
        if (course->solids[near.item].moves) return true;
    }
    return false;
}

static bool nears_water(const Course *course, const Moment *moment, Bounds room, vec3s from,
                        vec3s to) {
    for (Nearby near = nearby(&course->water_tree, room); nearby_next(&near);) {
        const Planet *planet = &course->planets[course->waters[near.item].planet];
        float lowest = glm_min(planet_altitude(planet, from), planet_altitude(planet, to));
        if (lowest - WIDE_BERTH < course_water_top(course, moment, near.item)) return true;
    }
    return false;
}

bool touch_impossible(const Course *course, const Moment *moment, vec3s from, vec3s to) {
    Bounds room = bounds_join(bounds_round(from, WIDE_BERTH), bounds_round(to, WIDE_BERTH));
    Bounds basket = basket_bounds(&course->basket);
    Contact contact;
    Hit hit;
    return !bounds_overlap(&room, &basket) && !nears_moving_solid(course, room) &&
           !nears_water(course, moment, room, from, to) &&
           !course_nearest(course, moment, from, WIDE_BERTH, BLOCKS_DISC, &contact) &&
           !course_sweep(course, moment, from, to, WIDE_BERTH, BLOCKS_DISC, &hit);
}
