/* Questions about a course at a moment: what is where, and what a moving ball meets. */
#pragma once

#include "course/course.h"

/* How strongly a planet claims a position: its pull there, weighed by its nearness. */
float course_claim(const Course *course, int planet, vec3s position);

/* The planet with the strongest claim. On a planet's ground, that is the planet itself. */
int course_planet_at(const Course *course, vec3s position);

/* That planet itself, and up as it has it. */
const Planet *course_planet_under(const Course *course, vec3s position);
vec3s course_up(const Course *course, vec3s position);

/* How far a switch has moved its targets, from 0 to 1. */
float course_switch_travel(const Course *course, const Moment *moment, int switch_index);

/* The furthest travel of some switches, given as bits. */
float course_switches_travel(const Course *course, const Moment *moment, uint32_t switches);

/* Whether a switch is up, and can be pressed. */
bool course_switch_ready(const Course *course, const Moment *moment, int switch_index);

/* A moving platform's pose, a share of the way along its path and before any spin. */
Pose platform_pose(const Course *course, const Solid *solid, float travel);

/* Where a solid is. False for a gate that is wide open, and so is nowhere. */
bool course_body(const Course *course, const Moment *moment, int solid, Body *body);

/* Where a solid, or NONE, has taken a point that was riding on it in the tick before. */
vec3s course_carry(const Course *course, const Moment *moment, int solid, vec3s point);

/* The velocity of a point that rides on a solid, m/s. Zero for NONE. */
vec3s course_solid_velocity(const Course *course, const Moment *moment, int solid, vec3s point);

/* Where a named object is now, for aiming and walking: the top of a platform, the centre of a star.
 */
vec3s course_object_position(const Course *course, const Moment *moment, int object);

/* A place on the ground or on a solid. */
typedef struct Contact {
    vec3s normal;
    float distance; /* to it from the point in question; negative from inside */
    int solid;      /* NONE for the ground */
    Surface surface;
} Contact;

/* The nearest ground, or solid with one of the roles. False if there is none within `reach`. */
bool course_nearest(const Course *course, const Moment *moment, vec3s point, float reach,
                    unsigned roles, Contact *contact);

typedef struct Hit {
    float fraction; /* of the way, 0 to 1 */
    vec3s center;   /* of the ball as it touches */
    Contact contact;
} Hit;

/* Moves a ball along a line, of any length, to the first ground or solid with one of the roles. A
 * ball that starts in touch with something hits it only if it moves further in. */
bool course_sweep(const Course *course, const Moment *moment, vec3s from, vec3s to, float radius,
                  unsigned roles, Hit *hit);

/* The altitude of a volume's calm top. */
float course_water_top(const Course *course, const Moment *moment, int water);

/* Where volumes overlap, the higher rank counts: so a box can put a current into a sea. */
int course_water_rank(const Course *course, int water);

/* False for NONE. */
bool course_is_hazard(const Course *course, int water);

typedef struct Immersion {
    int water;     /* the volume that the point is in, or NONE */
    int topmost;   /* the volume at the top of the stack over it */
    float depth;   /* m under the top of that */
    vec3s current; /* m/s */
} Immersion;

Immersion course_water_at(const Course *course, const Moment *moment, vec3s point);

/* Whether a point is in any water. It stops at the first volume that it finds. */
bool course_is_wet(const Course *course, const Moment *moment, vec3s point);

/* The wind of the zones that a point is in, m/s. The level's own wind is part of the flight. */
vec3s course_zone_wind(const Course *course, vec3s point);

/* The same, but quick whatever the level: it heeds only so many of the zones near the point. */
vec3s course_zone_wind_among(const Course *course, vec3s point, int most);

/* The pad that a point is standing on, or NONE. */
int course_pad_at(const Course *course, vec3s point);
