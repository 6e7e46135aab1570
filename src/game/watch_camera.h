/* The camera of someone who watches: the game's own, the overview, or one that flies freely. */
#pragma once

#include "ui/app.h"

typedef enum WatchView { VIEW_FOLLOW, VIEW_FREE, VIEW_OVERVIEW, VIEW_COUNT } WatchView;

typedef struct WatchCamera {
    WatchView view;
    bool reduced_motion;
    Camera camera; /* in the free view, only its viewpoint counts */
    vec3s up;      /* the free camera's, on its way to the nearest planet's */
} WatchCamera;

/* Settles on a frame at once, as after a seek. A free camera stays where it is. */
void watch_camera_cut(WatchCamera *watcher, const App *app, const Frame *frame);

void watch_camera_next_view(WatchCamera *watcher, const App *app, const Frame *frame);

/* `seconds` have passed in the replay. A free camera flies by the move and look actions. */
void watch_camera_update(WatchCamera *watcher, App *app, const Frame *frame, float seconds);
