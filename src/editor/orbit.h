/* The editor's camera, which looks down at a place on a planet and can go right round it. */
#pragma once

#include "course/course.h"
#include "scene/viewpoint.h"

typedef struct OrbitPose {
    vec3s direction; /* from the planet's centre to what is looked at */
    vec3s heading;   /* at right angles to that: the top of the picture */
    float altitude;  /* of what is looked at */
    float distance;  /* m from there to the eye */
    float tilt;      /* radians down from level */
} OrbitPose;

typedef struct Orbit {
    int planet;
    OrbitPose goal, now; /* the controls move the goal, and the picture follows */
    vec3s lag;           /* m that is left to go after a change of planet */
} Orbit;

/* Shows the hole from the tee to the basket, north up. */
Orbit orbit_start(const Course *course);

/* Moves what is looked at, right and up the picture, by shares of the picture's height. */
void orbit_pan(Orbit *orbit, const Course *course, float right, float up);

/* In radians. */
void orbit_turn(Orbit *orbit, float right, float down);

/* Each step goes a fifth nearer. */
void orbit_zoom(Orbit *orbit, float steps);

/* Goes to an object, near enough to work on something of that size. */
void orbit_visit(Orbit *orbit, const Course *course, int object, float size);

/* The planet that it goes round, which an edit may have taken away. */
int orbit_planet(const Orbit *orbit, const Course *course);

Viewpoint orbit_update(Orbit *orbit, const Course *course, float seconds);
