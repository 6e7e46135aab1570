/* The air at one point of a flight: gravity, wind and the curve of the horizon. Like
 * flight_forces.h it has no branches and no calls, so that a loop over many flights vectorises. */
#pragma once

#include "sim/flight.h"

#include <string.h>

#define FLIGHT_INLINE static inline __attribute__((always_inline))

static const float HORIZON_FADE_START = 28; /* m up: above any ordinary drive */
static const float HORIZON_FADE_SPAN = 16;  /* m */
static const float TIGHTEST_HORIZON = 3;    /* m: the radius on which a disc rounds a cube's edge */
static const float PLANET_BLEND = 5;        /* m nearer than any other for a planet's full hold */
static const float TIRING_SECONDS = 4.5F;   /* past the sky's patience, for which these two grow: */
static const float TIRING_PULL = 0.7F;      /* m/s² of gravity, per square second */
static const float TIRING_DRAFT = 1;        /* and m/s of downdraft, which lift cannot undo */
static const float ROUGHNESS = 0.1F;        /* m: the ground's, in the wind's profile */
static const float NOWHERE = 1e9F;          /* m */

/* Where a point is, as seen from the nearest of the planets tried so far. */
typedef struct Vantage {
    vec3s offset;   /* from the nearest point of the planet's core */
    vec3s curving;  /* for each axis: 1 if the ground curves along it, 0 if it is flat */
    float distance; /* the offset's length */
    float altitude;
    float radius, gravity;
    float next_altitude; /* over the second nearest planet */
} Vantage;

typedef struct Air {
    vec3s gravity; /* m/s² */
    vec3s wind;    /* m/s */
    vec3s up;
    vec3s bend; /* 1/m: how fast `up` turns for a move along each axis */
} Air;

FLIGHT_INLINE vec3s vec3_choose(bool first, vec3s a, vec3s b) {
    return VEC3(first ? a.x : b.x, first ? a.y : b.y, first ? a.z : b.z);
}

/* The share of a move along one axis that lies beyond the core, where the ground curves. */
FLIGHT_INLINE float curving_share(float from_center, float travel, float core) {
    float share = 0.5F + (fabsf(from_center) - core) / (fabsf(travel) + 1e-6F);
    return glm_clamp_zo(share + (core > 0 ? 0.0F : 1.0F));
}

/* For the middle of a move. It agrees with planet_up and planet_altitude, but on a cube not to the
 * last bit: it measures from the core's side, and they from the centre. Under the flat ground of
 * `hyzer fly` that is so far down that a float would count altitude in eighths of a metre. */
FLIGHT_INLINE Vantage vantage_on(const Planet *planet, vec3s start, vec3s travel) {
    vec3s middle = vec3_step(start, travel, 0.5F), center = planet->center;
    vec3s from_center = glms_vec3_sub(middle, center);
    /* The core gives way in a pit that is dug into it, so that there is an up there too. */
    float furthest =
        glm_max(glm_max(fabsf(from_center.x), fabsf(from_center.y)), fabsf(from_center.z));
    float core = glm_min(planet->core, furthest - 1);
    vec3s offset = beyond_core(middle, center, core);
    float distance = sqrtf(glms_vec3_norm2(offset) + 1e-12F);
    return (Vantage){
        .offset = offset,
        .curving = VEC3(curving_share(from_center.x, travel.x, core),
                        curving_share(from_center.y, travel.y, core),
                        curving_share(from_center.z, travel.z, core)),
        .distance = distance,
        .altitude = distance - (planet->radius - core),
        .radius = planet->radius,
        .gravity = planet->gravity,
        .next_altitude = NOWHERE,
    };
}

FLIGHT_INLINE Vantage vantage_nearer(Vantage old, Vantage new) {
    bool nearer = new.altitude < old.altitude;
    return (Vantage){
        .offset = vec3_choose(nearer, new.offset, old.offset),
        .curving = vec3_choose(nearer, new.curving, old.curving),
        .distance = nearer ? new.distance : old.distance,
        .altitude = nearer ? new.altitude : old.altitude,
        .radius = nearer ? new.radius : old.radius,
        .gravity = nearer ? new.gravity : old.gravity,
        .next_altitude = glm_min(old.next_altitude, glm_max(old.altitude, new.altitude)),
    };
}

/* ln((z + 0.1) / 0.1) / ln 16, to five places: a quarter of a base-2 logarithm, which is a float's
 * exponent plus a polynomial in its fraction. */
FLIGHT_INLINE float wind_profile(float height) {
    float ratio = glm_max(height, 0) * (1 / ROUGHNESS) + 1;
    int32_t bits;
    memcpy(&bits, &ratio, sizeof bits);
    float exponent = (float)((bits >> 23) - 127);
    float x = (float)(bits & 0x7FFFFF) * 0x1p-23F, square = x * x;
    float rest = (0.441927F - 0.266871F * x) + square * (0.146934F - 0.043762F * x);
    return (exponent + x + (x - square) * rest) / 4;
}

/* In square seconds. */
FLIGHT_INLINE float overtime_at(const Sky *sky, Stride stride) {
    return glm_pow2(glm_clamp(stride.age - sky->patience, 0, TIRING_SECONDS));
}

FLIGHT_INLINE Air air_at(const Sky *sky, Vantage vantage, vec3s gust, float overtime) {
    float inverse = 1 / vantage.distance;
    vec3s up = glms_vec3_scale(vantage.offset, inverse);

    /* Half way between two planets neither has a hold, so a crossing has no kink. */
    float hold = glm_clamp_zo((vantage.next_altitude - vantage.altitude) * (1 / PLANET_BLEND));
    float pull = gravity_at_altitude(hold * vantage.gravity, vantage.radius, vantage.altitude) +
                 TIRING_PULL * overtime;

    float low = glm_clamp_zo(1 - (vantage.altitude - HORIZON_FADE_START) * (1 / HORIZON_FADE_SPAN));
    float bend = hold * low * glm_min(inverse, 1 / TIGHTEST_HORIZON);

    gust = vec3_step(gust, up, -TIRING_DRAFT * overtime);
    vec3s breeze = vec3_step(glms_vec3_cross(sky->wind_axis, up), up, sky->wind_rise);
    return (Air){
        .gravity = glms_vec3_scale(up, -pull),
        .wind = vec3_step(gust, breeze, glm_lerp(1, wind_profile(vantage.altitude), sky->shear)),
        .up = up,
        .bend = glms_vec3_scale(vantage.curving, bend),
    };
}
