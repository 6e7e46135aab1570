/* A copy of a world that is being played on, and perhaps a tape of the commands. A copy of the
 * playout is a point to go back to. */
#pragma once

#include "sim/world.h"

typedef struct Playout {
    const Course *course;
    World world;
    uint32_t happened; /* a bit for each EventKind, since the caller last cleared it */

    Arena *tape_arena; /* NULL to keep no tape */
    Command *tape;
    int tape_count;
} Playout;

static inline Playout playout_from(const Course *course, const World *world) {
    return (Playout){.course = course, .world = *world};
}

void playout_step(Playout *playout, Command command);

/* Advances all but the player, for a forecast. Such a playout can no longer be replayed. */
void playout_step_disc(Playout *playout);

static inline bool playout_saw(const Playout *playout, EventKind kind) {
    return playout->happened >> kind & 1;
}

/* How many stars are still to be collected. */
int stars_missing(const Course *course, const World *world);

/* Whether a wind carries the player along too fast to stand and aim. */
bool player_adrift(const World *world, const Course *course);
