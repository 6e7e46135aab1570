#include "sim/flight.h"

#include "sim/flight_forces.h"

Flight flight_launch(vec3s position, vec3s up, vec3s heading, Launch launch) {
    float rise = exact_sin(launch.pitch), run = exact_cos(launch.pitch);
    float bank = launch.spin > 0 ? -launch.hyzer : launch.hyzer;
    vec3s direction = vec3_step(glms_vec3_scale(heading, run), up, rise);
    vec3s top = vec3_step(glms_vec3_scale(up, run), heading, -rise);
    vec3s left = glms_vec3_cross(up, heading);
    vec3s banked = vec3_step(glms_vec3_scale(top, exact_cos(bank)), left, exact_sin(bank));
    vec3s normal = vec3_step(glms_vec3_scale(banked, exact_cos(launch.nose)), direction,
                             -exact_sin(launch.nose));
    return (Flight){position, glms_vec3_scale(direction, launch.speed), normal, launch.spin};
}

Sky sky_of_course(const Course *course) {
    const Flow *wind = &course->level->wind;
    return (Sky){
        .planets = course->planets,
        .planet_count = course->planet_count,
        .wind_axis = glms_vec3_scale(course->wind_axis, wind->speed),
        .wind_rise = wind->rise,
        .shear = 1,
        .patience = SKY_PATIENCE,
    };
}

Sky sky_calmed(Sky sky) {
    sky.wind_axis = VEC3_ZERO;
    sky.wind_rise = 0;
    return sky;
}

FLIGHT_INLINE Air air_of(Flight flight, const Sky *sky, vec3s gust, Stride stride) {
    Vantage vantage = flight_vantage(flight, &sky->planets[0], stride);
    for (int i = 1; i < sky->planet_count; i++) {
        vantage = vantage_nearer(vantage, flight_vantage(flight, &sky->planets[i], stride));
    }
    return air_at(sky, vantage, gust, overtime_at(sky, stride));
}

vec3s sky_wind(const Sky *sky, vec3s position) {
    return air_of((Flight){position}, sky, VEC3_ZERO, (Stride){0}).wind;
}

void flight_step(Flight *flight, const Disc *disc, const Sky *sky, vec3s gust, Stride stride) {
    *flight = flight_advanced(*flight, disc, air_of(*flight, sky, gust, stride), stride.seconds);
}

void flight_settle(Flight *flight, vec3s surface, float angle) {
    vec3s flat = glms_vec3_dot(flight->normal, surface) < 0 ? glms_vec3_negate(surface) : surface;
    flight->normal = vec3_turn_towards(flight->normal, flat, angle);
}
