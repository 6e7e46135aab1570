/* The flight step itself, written once: flight.c runs it on one disc and flight_batch.c on many. */
#pragma once

#include "sim/flight_air.h"

/* Under this spin, in rad/s, precession gives way to plain tipping over. */
static const float GYROSCOPIC_SPIN = 20;
static const float WILD_CHANGE = 20; /* m/s in one stride */

/* It indexes the disc itself: gcc does not vectorise a look-up through a pointer to one column. */
FLIGHT_INLINE float table_at(const Disc *disc, Coefficient column, int row, float share) {
    return glm_lerp(disc->table[column][row], disc->table[column][row + 1], share);
}

/* The rate of change of each member of a flight. */
FLIGHT_INLINE Flight flight_rates(Flight flight, const Disc *disc, Air air) {
    vec3s normal = flight.normal;
    vec3s stream = glms_vec3_sub(flight.velocity, air.wind);
    float through = glms_vec3_dot(stream, normal);
    vec3s along = vec3_step(stream, normal, -through);
    float speed = sqrtf(glms_vec3_norm2(stream) + 1e-12F);
    float along_speed = sqrtf(glms_vec3_norm2(along) + 1e-8F);
    vec3s nose = glms_vec3_scale(along, 1 / along_speed);

    const float HALF = DISC_TABLE_INTERVALS / 2.0F;
    float place = HALF - HALF * through / speed;
    int row = int_clamp((int)place, 0, DISC_TABLE_INTERVALS - 1);
    float share = place - (float)row;
    float lift = disc->scale.lift * speed * table_at(disc, COEFFICIENT_LIFT, row, share);
    float drag = disc->scale.drag * speed * table_at(disc, COEFFICIENT_DRAG, row, share);

    float spin = fabsf(flight.spin), steadiness = glm_max(spin, GYROSCOPIC_SPIN);
    float yielding = speed / (steadiness * steadiness);
    float torque =
        disc->scale.torque * speed * yielding * table_at(disc, COEFFICIENT_MOMENT, row, share);
    float tipping = torque * (steadiness - spin) + disc->scale.roll * yielding * spin * spin;

    /* The disc and its path turn with the horizon, or a gyroscope would stall on a small planet. */
    vec3s horizon = glms_vec3_cross(air.up, glms_vec3_mul(air.bend, flight.velocity));

    vec3s force = glms_vec3_add(air.gravity, glms_vec3_cross(horizon, flight.velocity));
    force = vec3_step(force, glms_vec3_cross(normal, stream), disc->scale.magnus * flight.spin);
    vec3s lifting = vec3_step(glms_vec3_scale(normal, along_speed), nose, -through);
    force = vec3_step(vec3_step(force, stream, -drag), lifting, lift);

    vec3s turning = glms_vec3_cross(horizon, normal);
    turning = vec3_step(turning, glms_vec3_cross(nose, normal), torque * flight.spin);
    turning = vec3_step(turning, nose, -tipping);

    float decay = disc->scale.spin_decay * speed * speed * flight.spin;
    return (Flight){flight.velocity, force, turning, decay};
}

FLIGHT_INLINE Flight flight_moved(Flight flight, Flight rates, float seconds) {
    return (Flight){
        .position = vec3_step(flight.position, rates.position, seconds),
        .velocity = vec3_step(flight.velocity, rates.velocity, seconds),
        .normal = vec3_step(flight.normal, rates.normal, seconds),
        .spin = flight.spin + rates.spin * seconds,
    };
}

/* A stride takes its air from half way along: one sample there is as good as one for each stage. */
FLIGHT_INLINE Vantage flight_vantage(Flight flight, const Planet *planet, Stride stride) {
    return vantage_on(planet, flight.position, glms_vec3_scale(flight.velocity, stride.seconds));
}

/* The midpoint rule. */
FLIGHT_INLINE Flight flight_advanced(Flight flight, const Disc *disc, Air air, float seconds) {
    Flight middle = flight_moved(flight, flight_rates(flight, disc, air), seconds / 2);
    Flight end = flight_moved(flight, flight_rates(middle, disc, air), seconds);
    float stretch = glms_vec3_norm2(end.normal);
    end.normal = glms_vec3_scale(end.normal, 1 / sqrtf(stretch));

    /* A level can define a disc so light and draggy that the rule overshoots, and would go on to
     * infinity. Such a disc loses half its speed instead. */
    bool sound = (glms_vec3_distance2(end.velocity, flight.velocity) < WILD_CHANGE * WILD_CHANGE) &
                 (stretch < 100) & (fabsf(end.spin) <= fabsf(flight.spin));
    return (Flight){
        .position = vec3_choose(sound, end.position, flight.position),
        .velocity = vec3_choose(sound, end.velocity, glms_vec3_scale(flight.velocity, 0.5F)),
        .normal = vec3_choose(sound, end.normal, flight.normal),
        .spin = sound ? end.spin : flight.spin,
    };
}
