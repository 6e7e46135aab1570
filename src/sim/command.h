/* All that a player does in one tick. Keys, pads, scripts, replays and the solver each make these,
 * and nothing else reaches the simulation. Whole numbers, so that a stored one is the one played.
 */
#pragma once

#include "base/common.h"

enum {
    STICK_FULL = 127,
    TURN_FULL = 65536, /* a whole turn */
    POWER_FULL = 1000, /* the disc's top speed */
    ANGLE_PER_DEGREE = 10,
    MAX_PITCH = 90 * ANGLE_PER_DEGREE,  /* either way */
    MAX_HYZER = 180 * ANGLE_PER_DEGREE, /* either way; past 90° the disc is upside down */
};

typedef enum Button {
    BUTTON_JUMP = 1 << 0,
    BUTTON_DIVE = 1 << 1,
    BUTTON_AIM = 1 << 2,     /* changes only the pose */
    BUTTON_THROW = 1 << 3,   /* the disc leaves the hand in this tick, if it is there */
    BUTTON_GIVE_UP = 1 << 4, /* acts in the tick in which it goes down */
} Button;

typedef enum Hand { HAND_BACKHAND, HAND_FOREHAND } Hand;

/* A throw along the heading. The simulation clamps each field to its range. */
typedef struct Throw {
    uint8_t disc; /* in the bag */
    uint8_t hand; /* a Hand */
    int16_t power;
    int16_t pitch; /* above the horizon */
    int16_t hyzer; /* the bank towards the side to which the disc fades */
} Throw;

typedef struct Command {
    int8_t right, forward; /* the stick, relative to the heading */
    int16_t turn;          /* of the heading, positive to the right; it comes before a throw */
    uint8_t buttons;
    Throw throw; /* read only with BUTTON_THROW, and otherwise zero */
} Command;

/* The nearest turn to an angle in radians, positive to the right, and the reverse. */
int16_t turn_from_angle(float angle);
float turn_to_angle(int turn);

/* The nearest pitch or hyzer to an angle in degrees, at most `most` either way. */
int16_t throw_angle_from_degrees(float degrees, int most);

/* The nearest power to a share of the top speed, within a range. */
int16_t throw_power_from_share(float share, int least, int most);

/* The nearest position of one axis of the stick to a share of its travel, from -1 to 1. */
int8_t stick_from_share(float share);
