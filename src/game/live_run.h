/* A run as it is played: the fixed ticks under frames of any length. */
#pragma once

#include "input/pilot.h"

typedef struct LiveRun {
    const Course *course;
    World world;
    Pilot pilot;
    Command command; /* the last tick's */
    Events events;
    Frame earlier; /* before the last tick */

    double start_time; /* s, of beat 0 */
    int beats;
    float owed; /* the share of a tick that slowed beats have added up to */
} LiveRun;

LiveRun live_run_start(const Course *course, World world, double now);

/* Plays on from a new time, as after a pause. */
void live_run_resume(LiveRun *run, double now);

/* Plays the next tick if it is due by now: `while (live_run_tick(...)) ...use its events...`. */
bool live_run_tick(LiveRun *run, Input *input, double now);

/* What to draw now, between the last two ticks. */
Frame live_run_frame(const LiveRun *run, double now);

/* Where the player looks now: radians to the right of that frame's heading, and up. */
vec2s live_run_look(const LiveRun *run, const Input *input, double now);
