/* Moves a standing body through a course: it slides along walls and creases, steps up ledges, and
 * keeps to the ground. It knows nothing of why the body moves.
 *
 * The body is a capsule that floats a step's height over a point, the feet. The capsule meets walls
 * and roofs, and the feet are set on whatever is under it. */
#pragma once

#include "course/course.h"

typedef struct Move {
    vec3s position; /* of the feet */
    vec3s velocity; /* m/s; it loses whatever it has into the things that it meets */
    vec3s up;
    int planet;
    bool grounded; /* a grounded body follows the floor down, and is not lifted by walls */

    /* What it met. */
    int solid; /* under the feet, or NONE */
    Surface surface;
    vec3s floor_normal;
    bool at_wall;
    bool wedged;  /* held up by walls, with no floor */
    bool crushed; /* there is no room for it */
} Move;

/* Moves by `travel`, in strides so short that nothing is passed through. */
void mover_move(Move *move, const Course *course, const Moment *moment, vec3s travel);
