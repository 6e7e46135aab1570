/* Shows the right key or button when it is needed, and the level's own hints. */
#pragma once

#include "game/live_run.h"
#include "ui/ui.h"

typedef enum Advice {
    ADVICE_NONE,
    ADVICE_AIM,
    ADVICE_CHARGE,
    ADVICE_HOLD_LONGER,
    ADVICE_RELEASE,
    ADVICE_RUN,
    ADVICE_FACE_DISC,
    ADVICE_JUMP,
    ADVICE_SWIM_UP,
    ADVICE_DIVE,
    ADVICE_GIVE_UP,
    ADVICE_LEAVE_OVERVIEW,
} Advice;

typedef struct Coach {
    bool novice; /* is advised at once; others only when they seem stuck */
    Advice advice;
    float advice_seconds, waiting_seconds; /* the second is for how long the disc has lain */
    int hint;                              /* of the course, or NONE */
    float hint_seconds;
} Coach;

Coach coach_start(int records);
void coach_update(Coach *coach, const LiveRun *run, float seconds);
void coach_draw(const Coach *coach, Ui *ui, const LiveRun *run);
