/* All that can be seen of a world at one moment. Live play, ghosts and stored tracks are each drawn
 * from these and from events, never from the simulation's insides. */
#pragma once

#include "base/vector.h"
#include "course/moment.h"

#define PLAYER_HEIGHT 1.5F  /* m */
#define PLAYER_RADIUS 0.35F /* m */
#define WAIST_HEIGHT (PLAYER_HEIGHT / 2)
#define RUN_SPEED 8.0F /* m/s */

typedef enum Stance {
    STANCE_GROUNDED,
    STANCE_AIRBORNE,
    STANCE_SWIMMING,
    STANCE_LAUNCHED, /* on a launch pad's arc */
} Stance;

typedef enum DiscState { DISC_HELD, DISC_FLYING, DISC_MOVING, DISC_RESTING, DISC_HOLED } DiscState;

/* Whether the disc has been thrown, and has not yet stopped. */
static inline bool disc_in_motion(DiscState state) {
    return state == DISC_FLYING || state == DISC_MOVING;
}

typedef struct PlayerFrame {
    vec3s position; /* of the feet */
    vec3s velocity; /* m/s, apart from that of a platform under the feet */
    vec3s up;
    vec3s heading; /* where the player looks and throws; the body faces the way that it runs */
    Stance stance;
    bool in_water;
    bool aiming;
} PlayerFrame;

typedef struct DiscFrame {
    vec3s position; /* while it is held, the lie */
    vec3s normal;
    DiscState state;
    int kind; /* in the bag */
} DiscFrame;

typedef struct Frame {
    Moment moment;
    PlayerFrame player;
    DiscFrame disc;
    int strokes;
    int clock;       /* ticks of play; it stops when the disc is holed */
    uint32_t stars;  /* a bit for each that is collected */
    bool free_throw; /* a catch has earned one */
} Frame;

/* The frame a share of the way to a later one. Whatever was put somewhere else does not glide. */
Frame frame_between(const Frame *earlier, const Frame *later, float share);

/* As a trace spells it: "held", "flying". */
const char *disc_state_name(DiscState state);
