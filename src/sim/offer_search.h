/* The two searches behind offer_throw. */
#pragma once

#include "sim/flight_batch.h"
#include "sim/offer.h"
#include "sim/route.h"
#include "sim/scout.h"

/* A throw as a search varies it: the turn in radians, the power from 0 to 1, and degrees. */
typedef struct Attempt {
    int disc;
    float turn, power, pitch, hyzer;
} Attempt;

typedef struct Thrower {
    const World *world;
    const Course *course;
    Hand hand;
    int disc;      /* or NONE for any */
    Release start; /* along the present heading */
} Thrower;

/* Scouts a batch of attempts with one disc, each rounded as a command would have it. */
void thrower_scout(const Thrower *thrower, const Scout *scout, const Attempt attempts[BATCH_LANES],
                   Landing landings[BATCH_LANES]);

/* Plays an attempt out in full, wind and all. */
bool thrower_is_penalised(const Thrower *thrower, const Attempt *attempt);

/* The turn, positive to the right, that moves a throw's end from one position to face another. */
float thrower_correction(const Thrower *thrower, vec3s reached, vec3s wanted);

/* Whether a throw that leaves so many metres of those before was hardly worth a stroke. */
bool is_idle(float before, float remaining);

/* The metres still to go after a throw, with more added for water, luck and a blocked view.
 * `before` is the metres that there were to go. */
float landing_cost(const Route *route, const Moment *moment, float before, const Landing *landing);

/* A throw that the chains catch, if there is a simple one. */
bool search_putt(const Thrower *thrower, Attempt *putt);

/* The plain throw at the goal that leaves the least to do, without coming near water. */
Attempt search_drive(const Thrower *thrower);
