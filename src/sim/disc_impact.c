/* What a hit does to the disc. None gives it energy, but a pad or a moving solid. */
#include "sim/basket.h"
#include "sim/disc_motion.h"

const Material MATERIALS[SURFACE_COUNT] = {
    /* bounce, skip, friction, rolling, drag */
    [SURFACE_GRASS] = {0.15F, 0.10F, 0.60F, 0.22F, 0.25F},
    [SURFACE_SAND] = {0.00F, 0.00F, 2.00F, 1.20F, 1.50F},
    [SURFACE_ROCK] = {0.35F, 0.20F, 0.45F, 0.16F, 0.15F},
    [SURFACE_ICE] = {0.25F, 0.08F, 0.10F, 0.08F, 0.12F},
};
static const Material WOOD = {.bounce = 0.25F, .friction = 0.5F};
static const Material METAL = {.bounce = 0.2F, .friction = 0.4F};

static const float LEAST_HOP = 0.8F;      /* m/s; a weaker bounce stays on the ground */
static const float SKIP_SPEED = 5;        /* m/s along the ground before a rim begins to skip */
static const float SPIN_LOSS = 0.12F;     /* of the spin, for each m/s into a surface */
static const float KNOCK = 0.12F;         /* rad towards flat, for each m/s into a surface */
static const float ROLLER_GRIP = 0.25F;   /* the share of the friction that a rolling rim feels */
static const float SHED_SPEED = 0.8F;     /* m/s off the top of a trunk or of the basket */
static const float FOLIAGE_SHARE = 0.08F; /* of its speed and spin that leaves let a disc keep */
static const float AUDIBLE_SPEED = 0.6F;  /* m/s into a surface */
static const float PAD_CARRY = 0.85F;     /* the share of its speed along a pad that a disc keeps */
enum { MAX_PAD_BOUNCES = 3 };             /* or a disc that drops on one would never rest */

/* Bounces the disc off a surface at rest, and returns the speed with which it went in. */
static float rebound(Flight *flight, vec3s normal, Material material) {
    float into = glm_max(-glms_vec3_dot(flight->velocity, normal), 0);
    float speed = glms_vec3_norm(flight->velocity);
    vec3s along = vec3_step(flight->velocity, normal, into);
    along = vec3_approach(along, VEC3_ZERO, material.friction * (1 + material.bounce) * into);

    /* A fast, flat disc kicks off the ground as a stone does off water. */
    float flatness = fabsf(glms_vec3_dot(flight->normal, normal));
    float kick = material.skip * flatness * glm_max(glms_vec3_norm(along) - SKIP_SPEED, 0);
    float out = material.bounce * into + glm_min(kick, into / 2);
    flight->velocity = vec3_limit(vec3_step(along, normal, out), speed);
    /* Left in touch, it would hit again at the start of each tick and never get along. */
    flight->position = vec3_step(flight->position, normal, DISC_SKIN);
    return into;
}

/* A hit that is not on a rolling rim takes spin, and slaps the disc towards the surface. */
static void jolt(Flight *flight, vec3s up, float into) {
    flight->spin *= glm_max(1 - SPIN_LOSS * into, 0);
    flight_settle(flight, up, KNOCK * into);
}

static bool bounce_off_pad(DiscBody *body, const DiscTick *tick) {
    const Course *course = tick->course;
    Flight *flight = &body->flight;
    int index = course_pad_at(course, flight->position);
    if (index == NONE || body->pad_bounces >= MAX_PAD_BOUNCES) return false;
    const Pad *pad = &course->pads[index];
    if (pad->kind != PAD_BOUNCE) return false;

    float gravity = course->planets[course->sites[pad->object].planet].gravity;
    float rise = sqrtf(2 * gravity * pad->height);
    vec3s along = glms_vec3_scale(vec3_flatten(flight->velocity, pad->pose.up), PAD_CARRY);
    flight->velocity = vec3_step(along, pad->pose.up, rise);
    /* It leaves edge first, like a new throw: broadside the air would stop it at once. */
    flight->normal = vec3_tangent(pad->pose.up, glms_vec3_normalize(flight->velocity));
    body->pad_bounces++;
    disc_report(body, tick, EVENT_PAD, rise, index);
    return true;
}

static void report_hit(const DiscBody *body, const DiscTick *tick, const Touch *touch,
                       EventKind kind, int index) {
    float into = glm_max(-glms_vec3_dot(body->flight.velocity, touch->normal), 0);
    if (into > AUDIBLE_SPEED || body->state == DISC_FLYING) {
        disc_report(body, tick, kind, into, index);
    }
}

static void hit_surface(DiscBody *body, const DiscTick *tick, const Touch *touch) {
    Flight *flight = &body->flight;
    bool is_floor = glms_vec3_dot(touch->normal, tick->up) > LYING_COSINE;
    bool was_running = body->motion != MOTION_AIRBORNE;
    if (is_floor && !was_running && bounce_off_pad(body, tick)) return;

    disc_board(body, tick, touch->solid);
    bool rolls = is_floor && disc_can_roll(flight, touch->normal);
    Material material = MATERIALS[touch->surface];
    if (rolls) material.friction *= ROLLER_GRIP;
    report_hit(body, tick, touch, EVENT_BOUNCE, (int)touch->surface);
    float into = rebound(flight, touch->normal, material);
    if (!rolls) jolt(flight, is_floor ? touch->normal : tick->up, into);

    body->state = DISC_MOVING;
    if (is_floor && (rolls || glms_vec3_dot(flight->velocity, touch->normal) < LEAST_HOP)) {
        body->motion = rolls ? MOTION_ROLLING : MOTION_SLIDING;
    } else {
        disc_take_off(body, tick);
    }
}

/* A trunk or the basket's metal, round an axis. Nothing stays on top of either. */
static void hit_post(DiscBody *body, const Touch *touch, const Pose *post, Material material) {
    Flight *flight = &body->flight;
    float into = rebound(flight, touch->normal, material);
    jolt(flight, post->up, into);
    vec3s level = vec3_flatten(flight->velocity, post->up);
    if (glms_vec3_dot(touch->normal, post->up) > LYING_COSINE &&
        glms_vec3_norm(level) < SHED_SPEED) {
        vec3s outward = glms_vec3_sub(touch->center, post->position);
        vec3s away =
            vec3_tangent(vec3_unit_or(vec3_flatten(touch->normal, post->up), outward), post->up);
        flight->velocity = vec3_step(glms_vec3_sub(flight->velocity, level), away, SHED_SPEED);
    }
}

static void hit_trunk(DiscBody *body, const DiscTick *tick, const Touch *touch) {
    report_hit(body, tick, touch, EVENT_TRUNK, touch->solid);
    hit_post(body, touch, &tick->course->solids[touch->solid].body.pose, WOOD);
}

static void hit_metal(DiscBody *body, const DiscTick *tick, const Touch *touch) {
    report_hit(body, tick, touch, EVENT_CAGE, 0);
    hit_post(body, touch, &tick->course->basket, METAL);
}

static void hit_foliage(DiscBody *body, const DiscTick *tick, const Touch *touch) {
    Flight *flight = &body->flight;
    disc_report(body, tick, EVENT_FOLIAGE, glms_vec3_norm(flight->velocity), touch->solid);
    flight->velocity = glms_vec3_scale(flight->velocity, FOLIAGE_SHARE);
    flight->spin *= FOLIAGE_SHARE;
    body->dropped = true;
}

static void hit_chains(DiscBody *body, const DiscTick *tick) {
    const Pose *basket = &tick->course->basket;
    Flight *flight = &body->flight;
    disc_report(body, tick, EVENT_CHAINS, glms_vec3_norm(flight->velocity), 0);
    flight->spin = 0;
    if (basket_catches(basket, flight->position, flight->velocity)) {
        body->motion = MOTION_CAUGHT;
    } else {
        flight->velocity = basket_spit(basket, flight->position, flight->velocity);
    }
}

void disc_meet(DiscBody *body, const DiscTick *tick, const Touch *touch) {
    body->flight.position = touch->center;
    switch (touch->kind) {
    case TOUCH_NONE: return;
    case TOUCH_SURFACE: hit_surface(body, tick, touch); return;
    case TOUCH_WATER_TOP:
    case TOUCH_WATER_WALL: disc_meet_water(body, tick, touch); return;
    case TOUCH_TRUNK: hit_trunk(body, tick, touch); break;
    case TOUCH_FOLIAGE: hit_foliage(body, tick, touch); break;
    case TOUCH_METAL: hit_metal(body, tick, touch); break;
    case TOUCH_CHAINS: hit_chains(body, tick); break;
    case TOUCH_TRAY: body->motion = MOTION_CAUGHT; break;
    }
    body->state = DISC_MOVING;
}
