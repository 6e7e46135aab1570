/* The player's body: running, jumping and swimming, as a function of its state and one command. */
#pragma once

#include "course/course.h"
#include "sim/command.h"
#include "sim/event.h"
#include "sim/frame.h"
#include "sim/state_field.h"

#define STEP_HEIGHT 0.5F /* m: a ledge this high is walked up */
#define FLOAT_DEPTH 1.0F /* m of water over a floating player's feet */

/* The cosine of the steepest slope that can be stood on: 45°, and a little for the curve. */
#define WALKABLE_COSINE 0.70F

/* Why the player is going up, which decides what gravity does about it. */
typedef enum Rise {
    RISE_NONE,
    RISE_JUMP,   /* its height follows how long the button is held */
    RISE_THROWN, /* by a pad, or a hop out of water: it runs its course */
} Rise;

typedef struct Player {
    vec3s position; /* of the feet */
    vec3s velocity; /* m/s, apart from that of a platform under the feet */
    vec3s up;       /* the body's: it swings round to a new planet's */
    vec3s heading;
    Stance stance;
    int planet;
    int buttons; /* as they were in the last tick */

    /* What the feet are on, or were on last. */
    int solid; /* NONE for the ground, or off the ground */
    Surface surface;
    vec3s floor_normal;
    float pace;   /* times the usual running speed */
    float stride; /* m since the last footfall or stroke */

    int water;   /* that the body is in, or NONE */
    float depth; /* m of water over the feet */

    Rise rise;
    int ledge_ticks; /* left in which to jump, after running off a ledge */
    int jump_ticks;  /* left in which a press of jump still counts */
    bool at_wall;    /* pushing against something too high to step on */
    vec3s boost;     /* m/s: a platform's recent velocity, which a jump keeps */
    int boost_ticks; /* left until that is forgotten */

    int pad;             /* while launched */
    int launch_ticks;    /* since then */
    vec3s launch_offset; /* from the pad's centre */

    /* Dry, still ground that the player stood on: a moment ago, and most recently. */
    vec3s safe, next_safe;
    int safe_ticks;
} Player;

extern const StateField PLAYER_FIELDS[];

Player player_start(const Course *course, const Moment *moment, Pose pose);

/* Turns the heading to the right. */
vec3s player_turned_heading(const Player *player, int16_t turn);

/* What the disc does for the player. */
typedef struct Favours {
    bool on_trail; /* runs faster */
    bool at_lie;   /* treads water against a current, so that there is time to aim */
} Favours;

/* Moves the body on to a moment from the tick before it; the command's turn is the caller's. */
void player_step(Player *player, const Course *course, const Moment *moment, Command command,
                 Favours favours, Events *events);

/* Puts the player down at a position or, if that is no longer safe, on the tee. */
void player_rescue(Player *player, const Course *course, const Moment *moment, vec3s position,
                   Events *events);

/* On the ground or in water, and not in the air. */
static inline bool player_steady(const Player *player) {
    return player->stance == STANCE_GROUNDED || player->stance == STANCE_SWIMMING;
}

static inline vec3s player_waist(const Player *player) {
    return vec3_step(player->position, player->up, WAIST_HEIGHT);
}

/* From a point to the line from the feet to the top of the head, in metres. */
float player_distance(const Player *player, vec3s point);
