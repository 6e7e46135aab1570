/* Skipping, splashing and floating. */
#include "sim/disc_motion.h"

static const float SKIP_SPEED = 7;      /* m/s along the water, at the least */
static const float SKIP_SLOPE = 0.42F;  /* of the path, at the most: 23° */
static const float SKIP_FLAT = 0.85F;   /* the cosine of the steepest bank: 32° */
static const float SKIP_SPIN = 20;      /* rad/s, at the least */
static const float SKIP_CARRY = 0.88F;  /* the share of its speed along the water that it keeps */
static const float SKIP_BOUNCE = 0.35F; /* of its speed into the water */
static const float SKIP_LIFT = 0.1F;    /* of its speed along the water that becomes a hop */
static const float SKIP_LEVEL = 0.15F;  /* rad by which the slap levels it */

static const float WATER_DRAG = 9;    /* 1/s */
static const float RISE_SPEED = 2.5F; /* m/s */
static const float LEVEL_RATE = 3;    /* rad/s */
enum { DRIFT_TICKS = 3 * TICKS_PER_SECOND, MAX_RISE_TICKS = 9 * TICKS_PER_SECOND };

static bool skips(const Flight *flight, vec3s up) {
    float along = glms_vec3_norm(vec3_flatten(flight->velocity, up));
    return along > SKIP_SPEED && -glms_vec3_dot(flight->velocity, up) < SKIP_SLOPE * along &&
           fabsf(glms_vec3_dot(flight->normal, up)) > SKIP_FLAT && fabsf(flight->spin) > SKIP_SPIN;
}

static void skip(Flight *flight, vec3s up) {
    vec3s along = vec3_flatten(flight->velocity, up);
    float hop =
        SKIP_LIFT * glms_vec3_norm(along) - SKIP_BOUNCE * glms_vec3_dot(flight->velocity, up);
    flight->velocity = vec3_step(glms_vec3_scale(along, SKIP_CARRY), up, hop);
    flight->spin *= SKIP_CARRY;
    flight_settle(flight, up, SKIP_LEVEL);
}

void disc_meet_water(DiscBody *body, const DiscTick *tick, const Touch *touch) {
    Flight *flight = &body->flight;
    float momentum = tick->course->bag[body->kind].mass * glms_vec3_norm(flight->velocity);
    bool glances = body->motion == MOTION_AIRBORNE && touch->kind == TOUCH_WATER_TOP &&
                   skips(flight, touch->normal);
    disc_report(body, tick, glances ? EVENT_SKIP : EVENT_SPLASH, momentum, touch->water);
    if (glances) {
        skip(flight, touch->normal);
        return;
    }
    disc_board(body, tick, NONE);
    body->state = DISC_MOVING;
    body->motion = MOTION_FLOATING;
    body->water = touch->water;
}

/* The water just under the disc's centre, or else at it. The depth is how far it has to rise. */
static Immersion immersion_of(const DiscBody *body, const DiscTick *tick) {
    vec3s keel = vec3_step(body->flight.position, tick->up, -DISC_DRAFT);
    Immersion immersion = course_water_at(tick->course, tick->moment, keel);
    immersion.depth -= DISC_DRAFT;
    if (immersion.water == NONE) {
        immersion = course_water_at(tick->course, tick->moment, body->flight.position);
    }
    immersion.depth -= DISC_DRAFT;
    return immersion;
}

/* Moves the disc by its velocity, along whatever is in the way. True if anything was. */
static bool nose_along(DiscBody *body, const DiscTick *tick) {
    Flight *flight = &body->flight;
    for (int round = 0; round < 2; round++) {
        vec3s to = vec3_step(flight->position, flight->velocity, TICK_SECONDS);
        Touch touch = touch_solid(tick->course, tick->moment, flight->position, to, HOLDS_DISC);
        flight->position = touch.center;
        if (touch.kind == TOUCH_NONE) return round > 0;
        if (touch.kind == TOUCH_CHAINS || touch.kind == TOUCH_TRAY) {
            disc_meet(body, tick, &touch);
            return false;
        }
        flight->velocity = vec3_flatten(flight->velocity, touch.normal);
    }
    return true;
}

void disc_float(DiscBody *body, const DiscTick *tick) {
    Flight *flight = &body->flight;
    Immersion immersion = immersion_of(body, tick);
    body->water = immersion.water;
    if (immersion.water == NONE) {
        disc_take_off(body, tick);
        return;
    }
    bool drifting = ++body->wet_ticks < DRIFT_TICKS;
    vec3s wanted = vec3_step(drifting ? immersion.current : VEC3_ZERO, tick->up, RISE_SPEED);
    flight->velocity = glms_vec3_lerp(flight->velocity, wanted, WATER_DRAG * TICK_SECONDS);
    float overshoot = glms_vec3_dot(flight->velocity, tick->up) - immersion.depth / TICK_SECONDS;
    flight->velocity = vec3_step(flight->velocity, tick->up, -glm_max(overshoot, 0));
    flight->spin *= 1 - WATER_DRAG * TICK_SECONDS;
    flight_settle(flight, tick->up, LEVEL_RATE * TICK_SECONDS);

    bool blocked = nose_along(body, tick);
    bool risen = blocked || overshoot > 0 || body->wet_ticks >= MAX_RISE_TICKS;
    if (!drifting && risen && body->motion == MOTION_FLOATING) disc_stop(body, tick);
}

void disc_ride_water(DiscBody *body, const DiscTick *tick) {
    const Course *course = tick->course;
    Flight *flight = &body->flight;
    Immersion immersion = immersion_of(body, tick);
    if (immersion.water != NONE && immersion.depth > -DISC_SKIN) body->water = immersion.topmost;
    if (body->water == NONE) return;

    const Planet *planet = &course->planets[course->waters[body->water].planet];
    float level = course_water_top(course, tick->moment, body->water) - DISC_DRAFT;
    float rise = level - planet_altitude(planet, flight->position);
    if (fabsf(rise) > DISC_SKIN) {
        vec3s to = vec3_step(flight->position, tick->up, rise);
        flight->position =
            touch_solid(course, tick->moment, flight->position, to, HOLDS_DISC).center;
        immersion = immersion_of(body, tick);
    }
    if (immersion.water == NONE) body->water = NONE; /* it is stranded */
}
