/* The player's body: running, jumping and swimming, as a function of its state and one command. */
#pragma once

#include "course/course.h"
#include "sim/command.h"
#include "sim/event.h"
#include "sim/frame.h"
#include "sim/state_field.h"

typedef struct Player {
    vec3s position; /* of the feet */
    vec3s velocity; /* m/s, apart from that of a platform under the feet */
    vec3s up, heading;
    Stance stance;
    int planet;
    int solid;   /* that the feet are on, or NONE */
    int water;   /* that the body is in, or NONE */
    float depth; /* m of water over the feet */
} Player;
