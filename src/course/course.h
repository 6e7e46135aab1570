/* A level built into geometry. It never changes once built, so any number of worlds and threads can
 * share it; whatever moves is a function of a Moment. Queries are in course/query.h. */
#pragma once

#include "course/arc.h"
#include "course/bounds_tree.h"
#include "course/compass.h"
#include "course/disc.h"
#include "course/moment.h"
#include "course/planet.h"
#include "course/solid.h"
#include "course/water.h"
#include "level/level.h"

/* Where one of the level's objects stands. A planet's is its centre. */
typedef struct Site {
    int planet;
    vec3s direction; /* from the planet's centre */
    vec3s north;     /* at right angles to that */
    float altitude;
    float height; /* from there to its top, where `on` puts things */
    Pose pose;    /* facing its way */
    int part;     /* its index in the course's list of its kind, such as `pads`; or NONE */
} Site;

#define PAD_THICKNESS 0.4F /* m over and under its plane in which a pad fires */

typedef struct Pad {
    int object;
    PadKind kind;
    Pose pose;
    float radius;
    float height; /* of a bounce */
    Arc arc;      /* of a launch, for the player's feet */
} Pad;

typedef struct WindZone {
    int object;
    Body body;
    vec3s velocity; /* m/s */
} WindZone;

#define STAR_RADIUS 0.6F /* m */

typedef struct Star {
    int object;
    vec3s center; /* about chest high over its place */
    vec3s up;
} Star;

typedef struct Switch {
    int object;
    Trigger trigger;
    Pose pose;    /* its foot */
    vec3s center; /* of the button on the ground, or of the target on its post */
    float radius;
    int travel_ticks, hold_ticks; /* a hold of 0 is for ever */
} Switch;

typedef struct Hint {
    int object;
    const char *text; /* or NULL */
    vec3s position;
    float radius;
    bool has_arc;
    Arc arc;
} Hint;

typedef struct Course {
    const Level *level;
    Site *sites; /* beside the level's objects */
    Pose tee, basket;
    vec3s wind_axis; /* the level's wind circles this, anticlockwise, on every planet */

    Planet *planets;
    Solid *solids;
    Water *waters;
    Pad *pads;
    WindZone *zones;
    Star *stars;
    Switch *switches;
    Hint *hints;
    Disc *bag;
    int planet_count, solid_count, water_count, pad_count, zone_count;
    int star_count, switch_count, hint_count, bag_count;
    int surface_count; /* of the waters */

    /* Each holds all the room that its items ever take up. */
    BoundsTree solid_tree, water_tree, pad_tree, zone_tree;
} Course;

/* Any level that parses can be built. The course lives in the arena and refers to the level. */
const Course *course_build(Arena *arena, const Level *level);

/* Parses and builds, or returns NULL with the faults in `diagnostics`, which it starts afresh. */
const Course *course_load(Arena *arena, LevelSource source, Diagnostics *diagnostics);
