/* What is at a point, and what a moving ball meets. */
#include "course/query.h"

static const float NEAREST_ALTITUDE = 0.5F; /* m; lower than this, a planet's claim grows no more */
static const float GROUND_STRIDE = 0.5F; /* m between the samples of a sweep: a third of a cell */
enum { GROUND_HALVINGS = 12 };

/* By pull alone a large planet would take things off the near side of its own moon. */
float course_claim(const Course *course, int planet, vec3s position) {
    const Planet *claimant = &course->planets[planet];
    float altitude = glm_max(planet_altitude(claimant, position), NEAREST_ALTITUDE);
    return planet_pull(claimant, position) / altitude;
}

int course_planet_at(const Course *course, vec3s position) {
    if (course->planet_count == 1) return 0;
    int strongest = 0;
    float most = -1;
    for (int i = 0; i < course->planet_count; i++) {
        float claim = course_claim(course, i, position);
        if (claim > most) {
            strongest = i;
            most = claim;
        }
    }
    return strongest;
}

const Planet *course_planet_under(const Course *course, vec3s position) {
    return &course->planets[course_planet_at(course, position)];
}

vec3s course_up(const Course *course, vec3s position) {
    return planet_up(course_planet_under(course, position), position);
}

/* The ground is at least this far away. */
static float height_over_peaks(const Planet *planet, vec3s point) {
    return planet_altitude(planet, point) - planet->terrain.highest;
}

static Contact ground_contact(const Planet *planet, vec3s point) {
    Ground ground = planet_ground(planet, point);
    return (Contact){ground.normal, ground.height, NONE, ground.surface};
}

static bool body_with_role(const Course *course, const Moment *moment, int solid, unsigned roles,
                           Body *body) {
    return (course->solids[solid].role & roles) && course_body(course, moment, solid, body);
}

bool course_nearest(const Course *course, const Moment *moment, vec3s point, float reach,
                    unsigned roles, Contact *contact) {
    Contact nearest = {.distance = FLT_MAX};
    for (int i = 0; i < course->planet_count; i++) {
        if (height_over_peaks(&course->planets[i], point) > reach) continue;
        Contact ground = ground_contact(&course->planets[i], point);
        if (ground.distance < nearest.distance) nearest = ground;
    }
    for (Nearby near = nearby(&course->solid_tree, bounds_round(point, reach));
         nearby_next(&near);) {
        Body body;
        if (!body_with_role(course, moment, near.item, roles, &body)) continue;
        Gap gap = body_gap(&body, point);
        if (gap.distance < nearest.distance) {
            nearest =
                (Contact){gap.normal, gap.distance, near.item, course->solids[near.item].surface};
        }
    }
    if (nearest.distance > reach) return false;
    *contact = nearest;
    return true;
}

typedef struct Sweep {
    vec3s from, travel;
    float radius;
} Sweep;

static float clearance_at(const Planet *planet, const Sweep *sweep, float t) {
    vec3s center = vec3_step(sweep->from, sweep->travel, t);
    float least = height_over_peaks(planet, center) - sweep->radius;
    return least > 0 ? least : planet_ground(planet, center).height - sweep->radius;
}

/* Narrows a stretch that starts clear of the ground and ends in it. */
static Hit find_touch(const Planet *planet, const Sweep *sweep, float clear, float blocked) {
    for (int i = 0; i < GROUND_HALVINGS && clear < blocked; i++) {
        float middle = (clear + blocked) / 2;
        *(clearance_at(planet, sweep, middle) < 0 ? &blocked : &clear) = middle;
    }
    Hit hit = {clear, vec3_step(sweep->from, sweep->travel, clear),
               ground_contact(planet, vec3_step(sweep->from, sweep->travel, blocked))};
    hit.contact.distance = glm_min(sweep->radius, hit.contact.distance);
    return hit;
}

static void sweep_ground(const Planet *planet, const Sweep *sweep, Hit *first) {
    float length = glms_vec3_norm(sweep->travel), end = glm_min(first->fraction, 1);
    for (float t = 0; t < end && length > 0;) {
        float open =
            height_over_peaks(planet, vec3_step(sweep->from, sweep->travel, t)) - sweep->radius;
        if (open >= (end - t) * length) return;
        /* The least stride keeps t moving on a line so long that a float cannot count half metres.
         */
        float next = glm_min(end, t + glm_max(glm_max(open, GROUND_STRIDE) / length, 1e-6F));
        float after = clearance_at(planet, sweep, next);
        float before = after < 0 ? clearance_at(planet, sweep, t) : 0;
        if (after < 0 && after < before) {
            *first = find_touch(planet, sweep, t, before > 0 ? next : t);
            return;
        }
        t = next;
    }
}

bool course_sweep(const Course *course, const Moment *moment, vec3s from, vec3s to, float radius,
                  unsigned roles, Hit *hit) {
    Sweep sweep = {from, glms_vec3_sub(to, from), radius};
    Hit first = {.fraction = FLT_MAX};
    for (int i = 0; i < course->planet_count; i++)
        sweep_ground(&course->planets[i], &sweep, &first);

    Bounds path = bounds_join(bounds_round(from, radius), bounds_round(to, radius));
    for (Nearby near = nearby(&course->solid_tree, path); nearby_next(&near);) {
        Body body;
        Gap gap;
        float fraction;
        if (body_with_role(course, moment, near.item, roles, &body) &&
            body_sweep(&body, from, sweep.travel, radius, &fraction, &gap) &&
            fraction < first.fraction) {
            Contact contact = {gap.normal, gap.distance, near.item,
                               course->solids[near.item].surface};
            first = (Hit){fraction, vec3_step(from, sweep.travel, fraction), contact};
        }
    }
    if (first.fraction > 1) return false;
    *hit = first;
    return true;
}

vec3s course_zone_wind_among(const Course *course, vec3s point, int most) {
    vec3s wind = VEC3_ZERO;
    for (Nearby near = nearby(&course->zone_tree, bounds_round(point, 0));
         most > 0 && nearby_next(&near); most--) {
        const WindZone *zone = &course->zones[near.item];
        if (body_gap(&zone->body, point).distance <= 0) wind = glms_vec3_add(wind, zone->velocity);
    }
    return wind;
}

vec3s course_zone_wind(const Course *course, vec3s point) {
    return course_zone_wind_among(course, point, course->zone_count);
}

int course_pad_at(const Course *course, vec3s point) {
    for (Nearby near = nearby(&course->pad_tree, bounds_round(point, 0)); nearby_next(&near);) {
        const Pad *pad = &course->pads[near.item];
        vec3s local = pose_local_point(&pad->pose, point);
        bool over = local.x * local.x + local.y * local.y <= pad->radius * pad->radius;
        if (over && fabsf(local.z) <= PAD_THICKNESS) return near.item;
    }
    return NONE;
}
