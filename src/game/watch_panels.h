/* What shows over a replay: its timeline, what the player pressed, and the watcher's controls. */
#pragma once

#include "game/watch_camera.h"
#include "game/watch_clock.h"
#include "replay/replay.h"

enum { MAX_WATCH_MARKS = 128 };

/* A moment worth finding again. */
typedef struct WatchMark {
    int tick;
    Ink ink;
} WatchMark;

typedef struct WatchMarks {
    WatchMark items[MAX_WATCH_MARKS];
    int count;
} WatchMarks;

/* The first throws, stars, penalties and the holing. */
WatchMarks watch_find_marks(const Track *track, const Course *course);

/* Each takes its place from the bottom of a space. Dragging on the timeline seeks. */
void watch_draw_timeline(Ui *ui, Rect *space, WatchClock *clock, const WatchMarks *marks);
void watch_draw_controls(Ui *ui, Rect *space, const WatchClock *clock, WatchView view);
void watch_draw_input(Ui *ui, Rect *space, const Replay *replay, const Course *course, int tick);
