#include "sim/basket.h"

#include "course/basket.h"

static const float METAL_REACH = 0.06F; /* m from the disc's centre at which it hits metal */
static const float CHAIN_REACH = 0.1F;  /* m, and chains */
static const float CHAIN_FOOT = 0.25F;  /* m: their radius where they hang into the tray */
static const float PROBE_STEP = 0.02F;  /* m */

static const float CENTER_CATCH_SPEED = 13; /* m/s that the chains can take, head on */
static const float EDGE_CATCH_SPEED = 7;    /* m/s, at a graze */
static const float SPIT_SHARE = 0.25F;      /* of its speed that a disc keeps when it gets out */

static const float CHAIN_DRAG = 24;    /* 1/s */
static const float CHAIN_GRAVITY = 7;  /* m/s²: the links slow the fall */
static const float TRAY_SLOPE = 5;     /* 1/s: how fast a caught disc is drawn to where it lies */
static const float TRAY_PLACE = 0.28F; /* m from the pole */
static const float SETTLE_RATE = 5;    /* rad/s */

/* The basket is the same all round, so its metal is a few rectangles in radius and height. */
typedef struct Ring {
    float inner, outer, bottom, top;
} Ring;

static const Ring METAL[] = {
    {0, BASKET_POLE_RADIUS, -1, BASKET_TOP},
    {0, BASKET_TRAY_RADIUS, BASKET_TRAY_FLOOR, BASKET_TRAY_FLOOR},
    {BASKET_TRAY_RADIUS, BASKET_TRAY_RADIUS, BASKET_TRAY_FLOOR, BASKET_TRAY_RIM},
    {0, BASKET_CHAIN_RADIUS, BASKET_CHAIN_TOP, BASKET_TOP},
};

/* A point in those terms. */
typedef struct Section {
    float radius, height;
    vec3s outward;
} Section;

static Section section_of(const Pose *basket, vec3s point) {
    vec3s offset = glms_vec3_sub(point, basket->position);
    vec3s level = vec3_flatten(offset, basket->up);
    return (Section){glms_vec3_norm(level), glms_vec3_dot(offset, basket->up),
                     vec3_unit_or(level, basket->forward)};
}

static float chain_radius(float height) {
    float share = (height - BASKET_TRAY_RIM) / (BASKET_CHAIN_TOP - BASKET_TRAY_RIM);
    return glm_lerp(CHAIN_FOOT, BASKET_CHAIN_RADIUS, share) + CHAIN_REACH;
}

static bool among_chains(Section at) {
    return at.height >= BASKET_TRAY_RIM && at.height < BASKET_CHAIN_TOP &&
           at.radius < chain_radius(at.height);
}

static bool in_tray(Section at) {
    return at.height > BASKET_TRAY_FLOOR && at.height < BASKET_TRAY_RIM &&
           at.radius < BASKET_TRAY_RADIUS;
}

/* The way out of the metal that a disc at a point is moving into, if any. */
static bool hits_metal(const Pose *basket, Section at, vec3s way, vec3s *normal) {
    for (const Ring *ring = METAL; ring < METAL + COUNT_OF(METAL); ring++) {
        float out = at.radius - glm_clamp(at.radius, ring->inner, ring->outer);
        float up = at.height - glm_clamp(at.height, ring->bottom, ring->top);
        if (out * out + up * up >= METAL_REACH * METAL_REACH) continue;
        *normal =
            vec3_unit_or(vec3_step(glms_vec3_scale(at.outward, out), basket->up, up), at.outward);
        if (glms_vec3_dot(*normal, way) < 0) return true;
    }
    return false;
}

Touch basket_sweep(const Pose *basket, vec3s from, vec3s to) {
    Bounds near = basket_bounds(basket);
    Bounds path = {glms_vec3_minv(from, to), glms_vec3_maxv(from, to)};
    if (!bounds_overlap(&near, &path)) return touch_nothing(to);

    vec3s way = glms_vec3_sub(to, from);
    int probes = 1 + (int)(glms_vec3_norm(way) / PROBE_STEP);
    bool was_among_chains = among_chains(section_of(basket, from));
    Touch touch = touch_nothing(from);
    for (int i = 1; i <= probes; i++) {
        vec3s point = vec3_step(from, way, (float)i / (float)probes);
        Section at = section_of(basket, point);
        touch.kind = hits_metal(basket, at, way, &touch.normal) ? TOUCH_METAL : TOUCH_NONE;
        if (touch.kind == TOUCH_METAL) return touch;

        touch.center = point;
        touch.normal = at.outward;
        if (among_chains(at) && !was_among_chains) touch.kind = TOUCH_CHAINS;
        if (in_tray(at)) touch.kind = TOUCH_TRAY;
        if (touch.kind != TOUCH_NONE) return touch;
    }
    return touch_nothing(to);
}

/* How far from the pole a disc's line passes: 0 head on, and 1 at a graze. */
static float glance(const Pose *basket, Section at, vec3s velocity) {
    vec3s way = vec3_unit_or(vec3_flatten(velocity, basket->up), at.outward);
    return glms_vec3_norm(glms_vec3_cross(way, at.outward));
}

bool basket_catches(const Pose *basket, vec3s position, vec3s velocity) {
    float off = glance(basket, section_of(basket, position), velocity);
    return glms_vec3_norm(velocity) <= glm_lerp(CENTER_CATCH_SPEED, EDGE_CATCH_SPEED, off * off);
}

/* Head on it comes back off the pole; at a graze it cuts through. */
vec3s basket_spit(const Pose *basket, vec3s position, vec3s velocity) {
    vec3s outward = section_of(basket, position).outward;
    float inward = glm_max(-glms_vec3_dot(velocity, outward), 0);
    return glms_vec3_scale(vec3_step(velocity, outward, 2 * inward), SPIT_SHARE);
}

bool basket_drop(const Pose *basket, Flight *flight) {
    Section at = section_of(basket, flight->position);
    vec3s level = vec3_flatten(flight->velocity, basket->up);
    vec3s homeward = glms_vec3_scale(at.outward, (TRAY_PLACE - at.radius) * TRAY_SLOPE);
    level = glms_vec3_lerp(level, homeward, CHAIN_DRAG * TICK_SECONDS);
    float rise = glm_min(glms_vec3_dot(flight->velocity, basket->up), 0);
    flight->velocity = vec3_step(level, basket->up, rise - CHAIN_GRAVITY * TICK_SECONDS);
    flight->position = vec3_step(flight->position, flight->velocity, TICK_SECONDS);
    flight_settle(flight, basket->up, SETTLE_RATE * TICK_SECONDS);

    at = section_of(basket, flight->position);
    float beyond_wall = glm_max(at.radius - (BASKET_TRAY_RADIUS - CHAIN_REACH), 0);
    float under_floor = glm_max(BASKET_TRAY_FLOOR + DISC_CLEARANCE - at.height, 0);
    flight->position = vec3_step(flight->position, at.outward, -beyond_wall);
    flight->position = vec3_step(flight->position, basket->up, under_floor);
    return under_floor > 0;
}

vec3s basket_target(const Pose *basket) {
    return vec3_step(basket->position, basket->up, (BASKET_TRAY_RIM + BASKET_CHAIN_TOP) / 2);
}

Bounds basket_bounds(const Pose *basket) {
    vec3s middle = vec3_step(basket->position, basket->up, BASKET_TOP / 2);
    return bounds_round(middle, BASKET_TOP / 2 + BASKET_TRAY_RADIUS);
}
