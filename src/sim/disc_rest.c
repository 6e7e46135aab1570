/* Lying still on a course that does not: riding solids, and getting out of their way. */
#include "sim/disc_motion.h"

static const float SUPPORT_REACH = DISC_CLEARANCE + 0.03F; /* m from the disc's centre */
static const float LAY_REACH = 2;                          /* m down to something to lie on */
static const float FIRST_ESCAPE = 0.1F;                    /* m */
static const float ESCAPE_GROWTH = 1.3F;
enum { PUSH_ROUNDS = 3, ESCAPE_ROUNDS = 32 };

void disc_board(DiscBody *body, const DiscTick *tick, int solid) {
    if (solid != NONE && !tick->course->solids[solid].moves) solid = NONE;
    if (solid == body->solid) return;
    Flight *flight = &body->flight;
    vec3s old = course_solid_velocity(tick->course, tick->moment, body->solid, flight->position);
    vec3s new = course_solid_velocity(tick->course, tick->moment, solid, flight->position);
    flight->velocity = glms_vec3_add(flight->velocity, glms_vec3_sub(old, new));
    body->solid = solid;
}

void disc_note_perch(DiscBody *body, const DiscTick *tick) {
    Body under;
    if (body->solid == NONE || !course_body(tick->course, tick->moment, body->solid, &under)) {
        return;
    }
    body->perch = pose_local_point(&under.pose, body->flight.position);
    body->perch_normal = pose_local_direction(&under.pose, body->flight.normal);
}

void disc_ride_solid(DiscBody *body, const DiscTick *tick) {
    Body under;
    if (body->solid == NONE || !course_body(tick->course, tick->moment, body->solid, &under)) {
        return;
    }
    body->flight.position = pose_point(&under.pose, body->perch);
    body->flight.normal = glms_vec3_normalize(pose_direction(&under.pose, body->perch_normal));
}

static bool overlaps(const DiscTick *tick, vec3s position, Contact *contact) {
    return course_nearest(tick->course, tick->moment, position, DISC_CLEARANCE - DISC_SKIN,
                          HOLDS_DISC, contact);
}

/* The nearest free place beside or above a disc that is squeezed between two things. */
static vec3s escape(const DiscTick *tick, vec3s position) {
    Pose here = pose_make(position, tick->up, VEC3_ZERO);
    static const vec3s WAYS[] = {
        {{1, 0, 0.1F}}, {{-1, 0, 0.1F}}, {{0, 1, 0.1F}}, {{0, -1, 0.1F}}, {{0, 0, 1}},
    };
    float distance = FIRST_ESCAPE;
    for (int round = 0; round < ESCAPE_ROUNDS; round++) {
        for (int i = 0; i < COUNT_OF(WAYS); i++) {
            Contact contact;
            position = pose_point(&here, glms_vec3_scale(WAYS[i], distance));
            if (!overlaps(tick, position, &contact)) return position;
        }
        distance *= ESCAPE_GROWTH;
    }
    return position;
}

bool disc_work_free(DiscBody *body, const DiscTick *tick) {
    vec3s *position = &body->flight.position;
    for (int round = 0; round < PUSH_ROUNDS; round++) {
        Contact contact;
        if (!overlaps(tick, *position, &contact)) return round > 0;
        *position = vec3_step(*position, contact.normal, DISC_CLEARANCE - contact.distance);
    }
    *position = escape(tick, *position);
    return true;
}

void disc_take_off(DiscBody *body, const DiscTick *tick) {
    disc_board(body, tick, NONE);
    body->motion = MOTION_AIRBORNE;
}

void disc_stop(DiscBody *body, const DiscTick *tick) {
    body->flight.velocity = VEC3_ZERO;
    body->flight.spin = 0;
    body->motion = MOTION_STILL;
    body->state = DISC_RESTING;
    disc_report(body, tick, EVENT_REST, 0, 0);
}

/* It falls as if newly thrown, with a new allowance of time. */
static void wake(DiscBody *body, const DiscTick *tick) {
    disc_take_off(body, tick);
    body->state = DISC_MOVING;
    body->ticks = body->ground_ticks = body->feeble_hits = 0;
}

static void perch_on(DiscBody *body, const DiscTick *tick, int solid) {
    disc_board(body, tick, solid);
    body->flight.velocity = VEC3_ZERO;
    disc_note_perch(body, tick);
}

void disc_lie(DiscBody *body, const DiscTick *tick) {
    bool pushed = disc_work_free(body, tick);
    bool floated = body->water != NONE;
    disc_ride_water(body, tick);
    if (body->water != NONE) {
        perch_on(body, tick, NONE);
        return;
    }
    Contact support;
    if (!course_nearest(tick->course, tick->moment, body->flight.position, SUPPORT_REACH,
                        HOLDS_DISC, &support)) {
        wake(body, tick);
    } else if (pushed || floated) {
        vec3s below = vec3_step(body->flight.position, tick->up, -SUPPORT_REACH);
        Touch under =
            touch_solid(tick->course, tick->moment, body->flight.position, below, HOLDS_DISC);
        perch_on(body, tick, under.solid);
        if (under.kind == TOUCH_NONE) wake(body, tick);
    }
}

DiscBody disc_lay(const Course *course, const Moment *moment, vec3s position, int kind) {
    Events unheard = {0};
    DiscTick tick = {course, moment, &unheard, course_up(course, position)};
    DiscBody body = {
        .flight = {.position = position, .normal = tick.up},
        .kind = kind,
        .solid = NONE,
        .water = NONE,
    };
    disc_work_free(&body, &tick);
    disc_ride_water(&body, &tick);
    vec3s below = vec3_step(body.flight.position, tick.up, -LAY_REACH);
    Touch under = touch_solid(course, moment, body.flight.position, below, HOLDS_DISC);
    if (body.water == NONE && under.kind == TOUCH_SURFACE) {
        body.flight.position = under.center;
        body.flight.normal = under.normal;
        perch_on(&body, &tick, under.solid);
    }
    disc_stop(&body, &tick);
    return body;
}
