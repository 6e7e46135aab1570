/* The parts of disc_step, for the files that make it up. */
#pragma once

#include "sim/disc_body.h"
#include "sim/touch.h"

/* Nearer than this to where it should be, a disc is left alone. */
#define DISC_SKIN 0.004F /* m */

/* What every part of one tick needs. */
typedef struct DiscTick {
    const Course *course;
    const Moment *moment;
    Events *events;
    vec3s up; /* where the disc is */
} DiscTick;

static inline void disc_report(const DiscBody *body, const DiscTick *tick, EventKind kind,
                               float strength, int index) {
    events_add(tick->events, (Event){kind, body->flight.position, strength, index});
}

/* disc_impact.c: answers whatever the disc has touched, and chooses its next motion. */
void disc_meet(DiscBody *body, const DiscTick *tick, const Touch *touch);

/* disc_ground.c: one tick of sliding or rolling. */
void disc_run(DiscBody *body, const DiscTick *tick);

/* Whether a disc that lands so would roll away on its rim. */
bool disc_can_roll(const Flight *flight, vec3s surface);

/* disc_water.c: a skip or a splash; one tick of floating; and keeping to the level at rest. */
void disc_meet_water(DiscBody *body, const DiscTick *tick, const Touch *touch);
void disc_float(DiscBody *body, const DiscTick *tick);
void disc_ride_water(DiscBody *body, const DiscTick *tick);

/* disc_rest.c: puts the disc on a solid, or on none, keeping its velocity through space. */
void disc_board(DiscBody *body, const DiscTick *tick, int solid);

/* Notes where the disc is on its solid, and carries it to where that place has gone. */
void disc_note_perch(DiscBody *body, const DiscTick *tick);
void disc_ride_solid(DiscBody *body, const DiscTick *tick);

/* Moves the disc out of anything that has moved into it. False if it was clear. */
bool disc_work_free(DiscBody *body, const DiscTick *tick);

void disc_take_off(DiscBody *body, const DiscTick *tick);
void disc_stop(DiscBody *body, const DiscTick *tick);

/* One tick at rest. */
void disc_lie(DiscBody *body, const DiscTick *tick);

/* How a surface treats a disc. */
typedef struct Material {
    float bounce;   /* the share of the speed into it that comes back */
    float skip;     /* the share of the speed along it that a glancing rim turns into a hop */
    float friction; /* in an impact and in a slide */
    float rolling;  /* resistance */
    float drag;     /* 1/s: the share of its speed that a fast disc loses besides */
} Material;

extern const Material MATERIALS[SURFACE_COUNT];
