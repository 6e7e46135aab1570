/* A world that a test plays by hand, with a count of what has happened in it. */
#pragma once

#include "sim/world.h"

typedef struct Drive {
    const Course *course;
    World world;
    int seen[EVENT_KIND_COUNT];
    Event last[EVENT_KIND_COUNT];
    float highest; /* altitude of the feet so far */
} Drive;

#define STAND ((Command){0})
#define RUN ((Command){.forward = STICK_FULL})
#define HOLD(held) ((Command){.buttons = (held)})
#define RUN_HOLDING(held) ((Command){.forward = STICK_FULL, .buttons = (held)})

Drive drive_start(const Course *course);

void drive_tick(Drive *drive, Command command);
void drive_for(Drive *drive, Command command, float seconds);

/* Repeats a command until an event, and returns the seconds that took. Fails after half a minute.
 */
float drive_until(Drive *drive, Command command, EventKind kind);

/* Of the player, on their present planet. */
float drive_altitude(const Drive *drive);
float drive_speed(const Drive *drive);    /* level, m/s */
float drive_distance(const Drive *drive); /* from the tee, over the first planet */
