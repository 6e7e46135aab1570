/* Sliding and rolling. */
#include "sim/disc_motion.h"

/* The same on every planet, so that a disc does not skate round a light moon. */
static const float GROUND_GRAVITY = 9.81F; /* m/s² */
static const float GROUND_SNAP = 0.04F;    /* m that the ground may fall away in a tick */
static const float FREE_SECONDS = 4;       /* on the ground, before friction starts to grow */
static const float FRICTION_GROWTH = 0.2F; /* each second after that, so that every run ends */
static const float FLATTEN_RATE = 7;       /* rad/s */
static const float SPIN_BRAKE = 150;       /* rad/s² */

static const float ROLL_START_LEAN = 0.72F; /* the sine of the lean from upright: 46° */
static const float ROLL_END_LEAN = 0.9F;    /* 64° */
static const float ROLL_START_SPEED = 3;    /* m/s */
static const float ROLL_END_SPEED = 0.8F;   /* m/s */
static const float ROLL_START_SPIN = 15;    /* rad/s */
static const float ROLL_TOPPLE = 1.2F;      /* m/s²: over the speed, how fast a lean grows */
static const float ROLL_STEER = 0.35F;      /* the share of a bicycle's turn that a lean gives */

bool disc_can_roll(const Flight *flight, vec3s surface) {
    if (fabsf(glms_vec3_dot(flight->normal, surface)) > ROLL_START_LEAN) return false;
    /* The way that the spin drives the rim: a disc that lands with backspin bites and flops. */
    vec3s drive = glms_vec3_normalize(glms_vec3_cross(flight->normal, surface));
    float forward = glms_vec3_dot(flight->velocity, drive) * glm_signf(flight->spin);
    return forward > ROLL_START_SPEED && fabsf(flight->spin) > ROLL_START_SPIN;
}

/* A wheel turns towards its lean, and leans further as it slows. */
static void roll(DiscBody *body, vec3s surface) {
    Flight *flight = &body->flight;
    float speed = glms_vec3_norm(flight->velocity);
    float lean = glms_vec3_dot(flight->normal, surface);
    if (speed < ROLL_END_SPEED || fabsf(lean) > ROLL_END_LEAN) {
        body->motion = MOTION_SLIDING;
        return;
    }
    vec3s axle = vec3_tangent(flight->normal, surface);
    float steer = -lean * ROLL_STEER * GROUND_GRAVITY * TICK_SECONDS;
    vec3s way = glms_vec3_normalize(vec3_step(flight->velocity, axle, steer));
    flight->velocity = glms_vec3_scale(way, speed);
    lean += (lean < 0 ? -ROLL_TOPPLE : ROLL_TOPPLE) * TICK_SECONDS * (fabsf(lean) + 0.2F) / speed;
    axle = vec3_tangent(axle, way);
    flight->normal = vec3_step(glms_vec3_scale(axle, sqrtf(1 - lean * lean)), surface, lean);
}

static void slide(Flight *flight, vec3s surface) {
    flight_settle(flight, surface, FLATTEN_RATE * TICK_SECONDS);
    flight->spin = float_approach(flight->spin, 0, SPIN_BRAKE * TICK_SECONDS);
}

static void pull_and_brake(DiscBody *body, vec3s up, const Contact *ground) {
    const Material *material = &MATERIALS[ground->surface];
    float overtime = glm_max((float)body->ground_ticks * TICK_SECONDS - FREE_SECONDS, 0);
    float friction = body->motion == MOTION_ROLLING ? material->rolling : material->friction;
    float grip = (friction + FRICTION_GROWTH * overtime) * glms_vec3_dot(ground->normal, up);
    vec3s pulled = vec3_step(body->flight.velocity, up, -GROUND_GRAVITY * TICK_SECONDS);
    vec3s along = vec3_flatten(pulled, ground->normal);
    float braking = grip * GROUND_GRAVITY + material->drag * glms_vec3_norm(along);
    body->flight.velocity = vec3_approach(along, VEC3_ZERO, braking * TICK_SECONDS);
}

void disc_run(DiscBody *body, const DiscTick *tick) {
    Flight *flight = &body->flight;
    vec3s below = vec3_step(flight->position, tick->up, -GROUND_SNAP);
    Hit ground;
    if (!course_sweep(tick->course, tick->moment, flight->position, below, DISC_CLEARANCE,
                      HOLDS_DISC, &ground)) {
        disc_take_off(body, tick);
        return;
    }
    vec3s surface = ground.contact.normal;
    flight->position = ground.center;
    disc_board(body, tick, ground.contact.solid);
    body->ground_ticks++;
    pull_and_brake(body, tick->up, &ground.contact);
    if (body->motion == MOTION_ROLLING) {
        roll(body, surface);
    } else {
        slide(flight, surface);
    }

    bool flat = fabsf(glms_vec3_dot(flight->normal, surface)) > 0.9999F;
    if (glms_vec3_norm2(flight->velocity) == 0) {
        if (flat) disc_stop(body, tick);
        return;
    }
    /* Just clear of the ground, so that rounding does not make the way lead into it. */
    vec3s from = vec3_step(flight->position, surface, DISC_SKIN);
    vec3s to = vec3_step(from, flight->velocity, TICK_SECONDS);
    Touch touch = touch_any(tick->course, tick->moment, from, to, HOLDS_DISC);
    disc_meet(body, tick, &touch);
}

float disc_likely_skid(vec3s velocity, vec3s normal, Surface surface) {
    const Material *material = &MATERIALS[surface];
    float into = glm_max(-glms_vec3_dot(velocity, normal), 0);
    float speed = glms_vec3_norm(vec3_flatten(velocity, normal));
    speed = glm_max(speed - material->friction * into, 0);
    float braking = material->friction * GROUND_GRAVITY + material->drag * speed * 2 / 3;
    return speed * speed / (2 * braking);
}
