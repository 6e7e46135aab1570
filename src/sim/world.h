/* The simulation. A world is a course, which never changes, and this small flat state: a snapshot
 * is a struct copy. The same commands give the same bits on every compiler and processor. */
#pragma once

#include "sim/disc_body.h"
#include "sim/player.h"
#include "sim/trail.h"

/* Raised by any change to any result. */
enum { SIMULATION_VERSION = 1 };

typedef struct Score {
    int strokes;
    int clock;       /* ticks of play; it stops when the disc is holed */
    uint32_t stars;  /* a bit for each that is collected */
    bool in_hand;    /* the lie is within reach, so the player can throw */
    bool free_throw; /* earned by a catch, and not yet used */
    bool caught;     /* the hole's one catch has been made */
    bool carrying;   /* it has no lie until the player comes down, or up from under water */
    bool returned;   /* the disc is at the last lie, not where a throw left it */
    vec3s stood;     /* safe ground from which the last throw was made */
} Score;

typedef struct World {
    Moment moment;
    Player player;
    DiscBody disc;
    DiscBody last_lie; /* where a penalty returns the disc */
    Trail trail;
    Score score;
} World;

/* The player on the tee, with the disc in hand, at tick 0. */
World world_start(const Course *course);

/* The same from any pose, for trying a hole from the middle. */
World world_start_at(const Course *course, Pose pose);

/* Advances one tick, and replaces `events` with what happened in it. The heading turns first; a
 * throw then leaves from where the player stood, and flies its first step in the same tick. */
void world_step(World *world, const Course *course, Command command, Events *events);

Frame world_frame(const World *world);

static inline bool world_holed(const World *world) {
    return world->disc.state == DISC_HOLED;
}

/* Where a throw would start in the next tick, after a command's turn. */
Release world_release(const World *world, const Course *course, int16_t turn);

/* The turn that faces a position, the shorter way round the planet. */
int16_t world_turn_towards(const World *world, const Course *course, vec3s target);

/* Every member of a world, in tables. Hashes are kept apart by part. */
typedef enum WorldPart { PART_PLAYER, PART_DISC, PART_WORLD, PART_COUNT } WorldPart;

typedef struct StateTable {
    const char *name; /* NULL ends the list */
    WorldPart part;
    size_t offset; /* in a World */
    const StateField *fields;
} StateTable;

extern const StateTable WORLD_TABLES[];
