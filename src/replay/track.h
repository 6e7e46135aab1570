/* What could be seen of a run: its frames, sampled and rounded, and its events. Watching and ghosts
 * need only this and the level, so they outlive any change in the physics. Playing a track keeps no
 * state: to seek, ask for another tick. */
#pragma once

#include "sim/world.h"

typedef struct Track {
    int ticks;
    struct Sample *samples;
    struct TrackEvent *events; /* in the order of time */
    int event_count;
} Track;

/* The frame at any time, in ticks and between them; before the start or after the end, the first or
 * the last. Whatever the track holds, the frame is safe to draw on the course. */
Frame track_frame(const Track *track, const Course *course, double tick);

/* The events of the step that led to a tick, less any that name something the course lacks. */
Events track_events(const Track *track, const Course *course, int tick);
