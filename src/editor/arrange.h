/* Edits that move, turn and resize an object. Each keeps the way in which its place is written:
 * one that is `from` another gets a new bearing and distance. */
#pragma once

#include "editor/piece.h"

/* Somewhere to stand. */
typedef struct Spot {
    int planet;
    vec3s direction; /* from its centre */
    int on;          /* the object to stand on, or NONE for the ground */
} Spot;

/* Where an object stands, and the axes that it faces along. For a planet that is `above` a place,
 * they are that place's. */
Spot object_spot(const Course *course, int object);
Pose object_pose(const Course *course, int object);

/* True for a planet that is placed by its centre. */
bool object_floats_in_space(const LevelObject *object);

/* False for what covers a whole planet. */
bool object_can_move(const LevelObject *object);
bool object_can_turn(const LevelObject *object);

void arrange_move(const Piece *piece, Spot spot);

/* By a vector, in metres: over the ground or, for a planet with a centre, through space. */
void arrange_shift(const Piece *piece, vec3s shift);

/* Leaves it where it is, but places it `from` another object, or with NONE by lat and lon. */
void arrange_anchor(const Piece *piece, int anchor);

/* The keys for a new object's place: "lat: 3, lon: 40". */
const char *arrange_spell_place(const Piece *level, Spot spot);

/* The same for what covers a planet: "planet: moon", or "" for the first. */
const char *arrange_spell_planet(const Piece *level, int planet);

/* Clockwise, in degrees, to a multiple of the step. */
void arrange_turn(const Piece *piece, float angle, float step);

typedef enum Axis { AXIS_ACROSS, AXIS_ALONG, AXIS_UP } Axis;

/* A length of an object. */
typedef struct Dimension {
    const char *key;
    Axis axis;
    float reach; /* how far along the axis each metre of it extends: 0.5 for a width */
} Dimension;

enum { MAX_DIMENSIONS = 3 };

/* At most that many, and then one with no key. */
const Dimension *object_dimensions(const LevelObject *object);

/* Multiplies all of them. */
void arrange_scale(const Piece *piece, float factor);

/* The key that raises it, or NULL if nothing does. */
const char *object_lift_key(const LevelObject *object);

/* Raises it by so many metres, to a multiple of the step. */
void arrange_lift(const Piece *piece, float height, float step);
