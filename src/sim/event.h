/* What happened in a tick, for those who show, sound or record it. */
#pragma once

#include "base/vector.h"

/* Replays store these numbers: add only at the end. Each says what its `strength` and `index` are.
 */
typedef enum EventKind {
    EVENT_STEP,    /* a footfall: speed; Surface */
    EVENT_JUMP,    /* upward speed */
    EVENT_LAND,    /* downward speed; Surface */
    EVENT_SPLASH,  /* the player or the disc enters water: momentum in kg·m/s; the water */
    EVENT_EMERGE,  /* the player leaves water: momentum; the water */
    EVENT_WAKE,    /* a stroke or a wading step at the surface: momentum; the water */
    EVENT_PAD,     /* the player or the disc is thrown by one: speed; the pad */
    EVENT_STAR,    /* none; the star */
    EVENT_SWITCH,  /* none; the switch */
    EVENT_RESCUE,  /* the player is put back on safe ground, at the position */
    EVENT_THROW,   /* speed; the disc in the bag */
    EVENT_SKIP,    /* off water: momentum; the water */
    EVENT_BOUNCE,  /* the disc hits ground or a solid: speed into it; Surface */
    EVENT_TRUNK,   /* speed into it; the solid */
    EVENT_FOLIAGE, /* speed; the solid */
    EVENT_CHAINS,  /* speed */
    EVENT_CAGE,    /* the basket's metal: speed into it */
    EVENT_REST,    /* the disc has stopped */
    EVENT_PICK_UP, /* the disc comes to hand */
    EVENT_CATCH,   /* speed */
    EVENT_PENALTY, /* none; a Penalty. The position is where the disc was */
    EVENT_HOLED,
    EVENT_KIND_COUNT,
} EventKind;

typedef enum Penalty { PENALTY_HAZARD, PENALTY_LOST, PENALTY_GAVE_UP } Penalty;

typedef struct Event {
    EventKind kind;
    vec3s position;
    float strength;
    int index;
} Event;

enum { MAX_EVENTS = 16 }; /* in one tick; any more are dropped */

typedef struct Events {
    Event items[MAX_EVENTS];
    int count;
} Events;

static inline void events_add(Events *events, Event event) {
    if (events->count < MAX_EVENTS) events->items[events->count++] = event;
}

/* As a trace spells it: "jump", "pick_up". */
const char *event_name(EventKind kind);
