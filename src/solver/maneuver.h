/* The short pieces that a route is made of. Each steers smoothly for a point, and lasts until the
 * player is steady again or a bounce pad has fired. */
#pragma once

#include "solver/errand.h"
#include "solver/playout.h"

typedef enum ManeuverKind {
    MANEUVER_RUN, /* or swim, up and down too, or steer in the air */
    MANEUVER_JUMP,
    MANEUVER_LEAP, /* runs up to an edge, a wall or a hazard, and jumps there */
    MANEUVER_WAIT,
    MANEUVER_WATCH, /* waits until the disc has stopped */
} ManeuverKind;

typedef struct Maneuver {
    ManeuverKind kind;
    vec3s target;
    int solid;   /* a moving platform to land on, wherever it is by then, or NONE */
    bool brakes; /* so as to stop at the target, and not carry on past it */
} Maneuver;

enum { MANEUVER_TICKS = 24 }; /* at least, unless the errand is done sooner */

/* False if it came to nothing. */
bool maneuver_play(Playout *playout, Maneuver maneuver, const Errand *errand);
