/* The throw that is being lined up: the game's offer, with the player's changes. */
#pragma once

#include "sim/offer.h"

#include <cglm/struct/vec2.h>

/* A zeroed one has nothing offered yet. */
typedef struct Aim {
    bool offered;
    bool adjusted;    /* the player has made it their own, so it no longer follows them about */
    bool disc_chosen; /* by the player */
    bool putting;
    vec3s offered_from;
    int offered_tick;
    vec2s strayed; /* radians of direction and pitch since the offer */

    int disc;
    Hand hand;
    float power;        /* the target, as a share of the disc's top speed */
    float least, most;  /* the powers that the meter spans */
    float pitch, hyzer; /* radians */
} Aim;

/* Takes the game's offer, and returns the turn from the world's heading that goes with it. */
float aim_offer(Aim *aim, const World *world, const Course *course);

/* Whether the player has moved away from an offer that they have not changed. */
bool aim_is_stale(const Aim *aim, const World *world);

/* For the next lie. The hand stays as it is. */
void aim_forget(Aim *aim);

/* `look` is radians to the right and up. The caller turns the heading. */
void aim_look(Aim *aim, vec2s look);

/* `change` is to the right and forward, in seconds of a stick held right over. */
void aim_trim(Aim *aim, vec2s change);

/* The target as a share of the meter's span. */
float aim_target(const Aim *aim);

/* The throw with a power that is a share of the meter's span. */
Throw aim_throw(const Aim *aim, float power);

/* How far the disc is banked as the player sees it, in radians clockwise. */
float aim_bank(const Aim *aim);
