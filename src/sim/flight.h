/* A disc in the air: one step of lift, drag and gyroscopic precession. docs/flight.md has the
 * model. */
#pragma once

#include "course/course.h"

typedef struct Flight {
    vec3s position; /* m */
    vec3s velocity; /* m/s */
    vec3s normal;   /* unit, out of the top of the disc */
    float spin;     /* rad/s about the normal; negative for a right-hand backhand */
} Flight;

#define SPIN_PER_SPEED 5.2F /* rad/s that an arm gives for each m/s */

/* Angles are radians. */
typedef struct Launch {
    float speed, spin;
    float pitch; /* above the horizon */
    float hyzer; /* the bank towards the side to which the spin makes the disc fade */
    float nose;  /* above the line of flight */
} Launch;

Flight flight_launch(vec3s position, vec3s up, vec3s heading, Launch launch);

/* What a disc flies through: the planets' gravity, and the wind that circles them. */
typedef struct Sky {
    const Planet *planets;
    int planet_count;
    vec3s wind_axis; /* the wind circles this anticlockwise; its length is the speed, m/s */
    float wind_rise; /* m/s */
    float shear;     /* 1 if the wind weakens near the ground, 0 if it is the same at any height */
    float patience;  /* s of flight, after which the sky brings the disc down */
} Sky;

#define SKY_PATIENCE 8.5F /* s, on a course */

Sky sky_of_course(const Course *course);

/* The same, without wind. */
Sky sky_calmed(Sky sky);

/* The wind at a position, m/s, apart from that of wind zones. */
vec3s sky_wind(const Sky *sky, vec3s position);

/* One stretch of a flight. The game's last one tick; longer ones give a quick, rough answer. */
typedef struct Stride {
    float age;     /* s since the throw */
    float seconds; /* that it lasts */
} Stride;

static inline Stride stride_after(int ticks_flown, int ticks) {
    return (Stride){(float)ticks_flown * TICK_SECONDS, (float)ticks * TICK_SECONDS};
}

/* Advances the flight. `gust` adds to the sky's wind. It knows nothing of obstacles: the caller
 * sweeps the step. */
void flight_step(Flight *flight, const Disc *disc, const Sky *sky, vec3s gust, Stride stride);

/* Turns a disc by at most `angle` towards lying flat on a surface, on whichever face is nearer. */
void flight_settle(Flight *flight, vec3s surface, float angle);
