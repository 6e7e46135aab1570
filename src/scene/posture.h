/* How a character holds itself in each thing that it does. */
#pragma once

#include "sim/command.h"
#include "sim/frame.h"

/* Angles are radians, and zero is standing straight with the arms hanging. A left limb's joint is
 * the right one's plus 1. */
typedef enum Joint {
    JOINT_RISE,                             /* m */
    JOINT_LEAN,                             /* of the whole body, forwards */
    JOINT_TWIST,                            /* of the chest, to the left */
    JOINT_NOD,                              /* of the head, upwards */
    JOINT_ARM_SWING,                        /* forwards */
    JOINT_ARM_SPREAD = JOINT_ARM_SWING + 2, /* outwards */
    JOINT_LEG_SWING = JOINT_ARM_SPREAD + 2,
    JOINT_LEG_SPREAD = JOINT_LEG_SWING + 2, /* of both */
    JOINT_EARS,                             /* backwards */
    JOINT_TAIL,                             /* backwards from upright */
    JOINT_WAG,
    JOINT_AUDIENCE, /* 0 to 1: how far the body is turned to whoever watches */
    JOINT_COUNT,
} Joint;

typedef struct Posture {
    float joints[JOINT_COUNT];
} Posture;

/* What a character is doing. */
typedef struct Activity {
    Stance stance;
    float speed, climb; /* m/s, level and upwards */
    float stride;       /* radians through the cycle of two steps */
    float seconds;
    bool holding, aiming, celebrating;
    Hand hand;
    float charge;      /* 0 to 1 */
    float since_throw; /* seconds */
} Activity;

#define FOLLOW_THROUGH 0.45F /* seconds */

Posture posture_of(const Activity *activity);
