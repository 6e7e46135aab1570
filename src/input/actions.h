/* Actions in the order and at the times that they were asked for. Play takes them a tick at a time,
 * so the frame rate has no say in which tick a press belongs to. */
#pragma once

#include "input/bindings.h"

#include <cglm/struct/vec2.h>

/* One tick's worth. */
typedef struct Actions {
    bool down[ACTION_COUNT];    /* the briefest tap is down for one tick */
    bool pressed[ACTION_COUNT]; /* it went down in this tick */
    vec2s move, look;           /* right and forward or up, no longer than 1 */
    vec2s mouse;                /* counts moved, right and up */
} Actions;

typedef struct ActionChange {
    double time; /* s */
    int action;  /* or NONE, for a movement of the mouse */
    Device device;
    float value; /* 0 to 1 */
    vec2s mouse;
} ActionChange;

enum { MAX_ACTION_CHANGES = 512 };

/* A zeroed queue is ready. */
typedef struct ActionQueue {
    ActionChange changes[MAX_ACTION_CHANGES]; /* a ring */
    int first, count;
    float values[ACTION_COUNT][DEVICE_COUNT];
    bool held[ACTION_COUNT];
    Actions next; /* what the changes taken so far come to */
} ActionQueue;

/* Whether a control that reads 0 to 1 is held, given whether it was. A trigger that rests on the
 * threshold does not chatter. */
bool control_is_held(float value, bool was_held);

void actions_add(ActionQueue *queue, ActionChange change);

/* What was asked for since the last call, up to a time. A stick counts for nothing inside the dead
 * zone, a radius from 0 to 1, and from there evenly up to its full length. */
Actions actions_take(ActionQueue *queue, double time, float dead_zone);

/* How far the mouse has moved in the changes that no tick has taken yet. */
vec2s actions_mouse_waiting(const ActionQueue *queue);

/* For when play starts or resumes: a button that closed a menu is not down until pressed again. */
void actions_forget_presses(ActionQueue *queue);
