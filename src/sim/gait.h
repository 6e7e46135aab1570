/* How the player's velocity answers a command: on land, in the air and in water. */
#pragma once

#include "sim/player.h"

#define WADING_DEPTH 0.3F   /* m: from here on the player is in the water, and fully slowed */
#define SWIMMING_DEPTH 0.7F /* m */

/* What bears on the player in one tick. */
typedef struct Conditions {
    vec3s up;      /* the planet's */
    float gravity; /* m/s², on the player */
    vec3s stick;   /* level, and at most 1 long */
    int buttons;
    bool on_trail;
    float density; /* of the water, or 1 */
    vec3s current; /* m/s */
    vec3s wind;    /* m/s, of wind zones */
} Conditions;

/* The player falls harder than a disc does. */
float gait_gravity(const Planet *planet);

/* Changes the velocity by one tick's worth, and leaves the ground if the player jumps. */
void gait_accelerate(Player *player, const Conditions *conditions, Events *events);

/* Leaves the ground, with the speed of the platform that was under the feet. */
void gait_take_off(Player *player, vec3s up);
