/* What `hyzer shot` is asked to show, and the scene and viewpoint that show it. */
#pragma once

#include "cli/subcommand.h"
#include "replay/replay.h"
#include "scene/scene.h"

typedef enum ShotView {
    SHOT_FOLLOW,
    SHOT_AIM,
    SHOT_OVERVIEW,
    SHOT_MAP,
    SHOT_PORTRAIT,
    SHOT_VIEW_COUNT,
} ShotView;

typedef struct ShotPlan {
    ShotView view;
    double seconds;
    double costume; /* from 1 */
    bool segments;

    /* If any of these is given, the eye leaves the game's own camera. NaN is not given. */
    int object, planet; /* or NONE */
    double lat, lon;
    double distance, bearing, pitch;
} ShotPlan;

/* A failure is wrong usage. `replay` may be NULL. */
bool shot_plan_read(const Arguments *arguments, const Course *course, const Replay *replay,
                    ShotPlan *plan, Error *error);

/* Plays the replay, or lets the player stand on the tee, up to the plan's time, and stages that. */
Viewpoint shot_plan_stage(const ShotPlan *plan, Scene *scene, const Course *course,
                          const Replay *replay, float aspect);
