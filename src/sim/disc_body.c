#include "sim/disc_body.h"

#include "sim/basket.h"
#include "sim/disc_motion.h"

static const float STUCK_SPEED = 0.5F; /* m/s after a hit */
enum { STUCK_HITS = 12 };

const StateField DISC_BODY_FIELDS[] = {
    STATE_FIELD(DiscBody, flight.position, STATE_FLOAT),
    STATE_FIELD(DiscBody, flight.velocity, STATE_FLOAT),
    STATE_FIELD(DiscBody, flight.normal, STATE_FLOAT),
    STATE_FIELD(DiscBody, flight.spin, STATE_FLOAT),
    STATE_FIELD(DiscBody, state, STATE_INT),
    STATE_FIELD(DiscBody, kind, STATE_INT),
    STATE_FIELD(DiscBody, ticks, STATE_INT),
    STATE_FIELD(DiscBody, motion, STATE_INT),
    STATE_FIELD(DiscBody, solid, STATE_INT),
    STATE_FIELD(DiscBody, perch, STATE_FLOAT),
    STATE_FIELD(DiscBody, perch_normal, STATE_FLOAT),
    STATE_FIELD(DiscBody, water, STATE_INT),
    STATE_FIELD(DiscBody, ground_ticks, STATE_INT),
    STATE_FIELD(DiscBody, wet_ticks, STATE_INT),
    STATE_FIELD(DiscBody, feeble_hits, STATE_INT),
    STATE_FIELD(DiscBody, pad_bounces, STATE_INT),
    STATE_FIELD(DiscBody, dropped, STATE_BOOL),
    {NULL},
};

static float throw_angle(int angle, int most) {
    return (float)int_clamp(angle, -most, most) * (DEGREE / ANGLE_PER_DEGREE);
}

DiscBody disc_launch(const Course *course, Release release, Throw throw) {
    int kind = int_min(throw.disc, course->bag_count - 1);
    float power = (float)int_clamp(throw.power, 0, POWER_FULL) / POWER_FULL;
    float speed = course->bag[kind].spec->top_speed * power * release.strength;
    Launch launch = {
        .speed = speed,
        .spin = speed * (throw.hand == HAND_BACKHAND ? -SPIN_PER_SPEED : SPIN_PER_SPEED),
        .pitch = throw_angle(throw.pitch, MAX_PITCH),
        .hyzer = throw_angle(throw.hyzer, MAX_HYZER),
    };
    return (DiscBody){
        .flight = flight_launch(release.position, release.up, release.heading, launch),
        .state = DISC_FLYING,
        .kind = kind,
        .solid = NONE,
        .water = NONE,
    };
}

/* A disc that bounces on the spot is wedged between slopes too steep to lie on. */
static void stop_if_wedged(DiscBody *body, const DiscTick *tick, const Touch *touch) {
    bool held = touch->kind == TOUCH_SURFACE || touch->kind == TOUCH_TRUNK;
    if (!held || body->motion != MOTION_AIRBORNE) return;
    vec3s ground = course_solid_velocity(tick->course, tick->moment, touch->solid, touch->center);
    bool feeble = glms_vec3_distance(body->flight.velocity, ground) < STUCK_SPEED;
    body->feeble_hits = feeble ? body->feeble_hits + 1 : 0;
    if (body->feeble_hits < STUCK_HITS) return;
    disc_board(body, tick, touch->solid);
    disc_stop(body, tick);
}

static void fly(DiscBody *body, const DiscTick *tick) {
    const Course *course = tick->course;
    Sky sky = sky_of_course(course);
    vec3s from = body->flight.position;
    flight_step(&body->flight, &course->bag[body->kind], &sky, course_zone_wind(course, from),
                stride_after(body->ticks, 1));
    unsigned roles = body->dropped ? HOLDS_DISC : BLOCKS_DISC;
    Touch touch = touch_any(course, tick->moment, from, body->flight.position, roles);
    disc_meet(body, tick, &touch);
    stop_if_wedged(body, tick, &touch);
}

static void drop_into_tray(DiscBody *body, const DiscTick *tick) {
    if (!basket_drop(&tick->course->basket, &body->flight)) return;
    disc_report(body, tick, EVENT_CAGE, glms_vec3_norm(body->flight.velocity), 0);
    body->flight.velocity = VEC3_ZERO;
    body->flight.spin = 0;
    body->motion = MOTION_STILL;
    body->state = DISC_HOLED;
}

static void move(DiscBody *body, const DiscTick *tick) {
    if (body->state == DISC_MOVING && body->motion != MOTION_CAUGHT) disc_work_free(body, tick);
    switch (body->motion) {
    case MOTION_AIRBORNE: fly(body, tick); break;
    case MOTION_SLIDING:
    case MOTION_ROLLING: disc_run(body, tick); break;
    case MOTION_FLOATING: disc_float(body, tick); break;
    case MOTION_CAUGHT: drop_into_tray(body, tick); break;
    case MOTION_STILL: assert(false);
    }
    body->ticks++;
    disc_note_perch(body, tick);
}

static DiscFate fate_of(const DiscBody *body, const Course *course) {
    /* A disc that was put back at a lie is safe there, or a flood would cost strokes for ever. */
    if (body->ticks == 0) return FATE_IN_PLAY;
    if (course_is_hazard(course, body->water)) return FATE_HAZARD;
    if (body->motion == MOTION_STILL || body->motion == MOTION_CAUGHT) return FATE_IN_PLAY;
    int limit = body->state == DISC_FLYING ? MAX_FLIGHT_TICKS : MAX_THROW_TICKS;
    return body->ticks >= limit ? FATE_LOST : FATE_IN_PLAY;
}

DiscFate disc_step(DiscBody *body, const Course *course, const Moment *moment, Events *events) {
    if (body->state == DISC_HOLED) return FATE_IN_PLAY;
    DiscTick tick = {course, moment, events, course_up(course, body->flight.position)};
    disc_ride_solid(body, &tick);
    if (body->motion == MOTION_STILL) {
        disc_lie(body, &tick);
    } else {
        move(body, &tick);
    }
    return fate_of(body, course);
}
