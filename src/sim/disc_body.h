/* The disc on the course, from leaving the hand until it is thrown again: flying, skipping,
 * sliding, rolling, floating, in the basket, or lying still. It knows nothing of the player or the
 * score. */
#pragma once

#include "course/course.h"
#include "sim/command.h"
#include "sim/event.h"
#include "sim/flight.h"
#include "sim/frame.h"
#include "sim/state_field.h"

/* No flight lasts longer than the first, and no throw longer than the second. */
enum { MAX_FLIGHT_TICKS = 20 * TICKS_PER_SECOND, MAX_THROW_TICKS = 30 * TICKS_PER_SECOND };

typedef enum DiscMotion {
    MOTION_AIRBORNE,
    MOTION_SLIDING,
    MOTION_ROLLING,
    MOTION_FLOATING,
    MOTION_CAUGHT, /* falling through the chains into the tray */
    MOTION_STILL,
} DiscMotion;

/* It is DISC_FLYING until it first hits something, which a skip off water or a pad is not. */
typedef struct DiscBody {
    Flight flight;
    DiscState state; /* never DISC_HELD: the rules know whether the lie is within reach */
    int kind;        /* in the bag */
    int ticks;       /* since it was thrown, or last lost its rest; it stops with the disc */

    DiscMotion motion;
    int solid;          /* that it rides, and to which its velocity is relative; or NONE */
    vec3s perch;        /* its position on that, in the solid's axes */
    vec3s perch_normal; /* likewise */
    int water;          /* that it floats in, or NONE */
    int ground_ticks;   /* spent sliding and rolling */
    int wet_ticks;      /* spent floating */
    int feeble_hits;    /* in a row */
    int pad_bounces;
    bool dropped; /* by foliage, which it then falls through */
} DiscBody;

extern const StateField DISC_BODY_FIELDS[];

/* Where a throw starts. */
typedef struct Release {
    vec3s position; /* of the hand, clear of the ground and of solids */
    vec3s up, heading;
    float strength; /* the share of its speed that the throw keeps: under 1 for a swimmer */
} Release;

DiscBody disc_launch(const Course *course, Release release, Throw throw);

/* A disc at rest on whatever ground, solid or water is at a position. */
DiscBody disc_lay(const Course *course, const Moment *moment, vec3s position, int kind);

typedef enum DiscFate { FATE_IN_PLAY, FATE_HAZARD, FATE_LOST } DiscFate;

/* Advances the disc to a moment from the tick before it. A disc at rest rides its platform or its
 * water level, however many ticks ago it was last stepped, and moves again if its support goes. */
DiscFate disc_step(DiscBody *body, const Course *course, const Moment *moment, Events *events);

/* About how many metres a disc that lands flat runs on over level ground. */
float disc_likely_skid(vec3s velocity, vec3s normal, Surface surface);
