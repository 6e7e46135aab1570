/* Whole throws, for tests. */
#pragma once

#include "sim/world.h"

/* The default bag, in its order. */
enum { PUTTER, MIDRANGE, DRIVER, TURNOVER, FRISBEE, DISC_COUNT };

/* A backhand. The power is from 0 to 1, and angles are degrees. */
Throw throwing(int disc, float power, float pitch, float hyzer);

/* The same, with the disc's own pitch and hyzer. */
Throw throwing_plainly(const Course *course, int disc, float power);

typedef struct Thrown {
    DiscBody body;
    Moment moment;
    DiscFate fate;
    vec3s start, first_contact;
    int counts[EVENT_KIND_COUNT];
} Thrown;

/* A throw as it leaves the hand of a world's player; one tick of it, which is false once it is
 * over; and all of it. */
Thrown thrown_start(const World *world, const Course *course, int16_t turn, Throw throw);
bool thrown_step(Thrown *thrown, const Course *course);
Thrown thrown_from(const World *world, const Course *course, int16_t turn, Throw throw);
Thrown thrown_from_tee(const Course *course, Throw throw);

/* Lets time pass for a disc, at rest or not. */
void thrown_wait(Thrown *thrown, const Course *course, float seconds);

/* For a throw east along the first planet's equator from lon 0: metres forward, left and up. */
vec3s equator_place(const Course *course, vec3s position);

/* A smooth planet of radius 60 whose basket is out of the way, with the tee facing east. */
#define OPEN_TEE                          \
    "tee: {lat: 0, lon: 0, facing: 90}\n" \
    "basket: {lat: 80, lon: 180}\n"
#define OPEN_FIELD "planets: [{radius: 60}]\n" OPEN_TEE

/* Flat ground: one side of a large cube, where x is up from 500, y forward and z left. */
#define FLAT_FIELD "planets: [{radius: 500, roundness: 0, resolution: 9}]\n" OPEN_TEE

/* Everything that a disc can meet, close round the tee. */
#define CROWDED_HOLE                                                                               \
    "planets: [{radius: 30, hills: {height: 2, size: 16, seed: 4}}, {radius: 12, gravity: 4, "     \
    "roundness: 0.3, above: {lat: 20, lon: 30}, gap: 14}]\n"                                       \
    "wind: {bearing: 40, speed: 3}\n"                                                              \
    "tee: {lat: 0, lon: 0, facing: 90}\n"                                                          \
    "basket: {lat: 3, lon: 3}\n"                                                                   \
    "terrain: [{shape: plateau, lat: -40, lon: 0, radius: 5, height: 5, edge: 1}, {shape: "        \
    "crater, lat: 40, lon: -20, radius: 6, height: 6}]\n"                                          \
    "patches: [{surface: ice, lat: 30, lon: -20, radius: 12}, {surface: sand, lat: -15, lon: 20, " \
    "radius: 4}]\n"                                                                                \
    "trees: [{lat: 6, lon: -6, height: 7}]\n"                                                      \
    "scatter: [{what: tree, count: 40}, {what: rock, count: 120}]\n"                               \
    "water:\n"                                                                                     \
    "  - {name: pond, shape: pond, lat: 0, lon: -35, radius: 10, depth: 2, rise: -1.5, current: "  \
    "{bearing: 0, speed: 2}}\n"                                                                    \
    "  - {shape: box, lat: -20, lon: -8, size: [3, 3, 7], current: {bearing: 90, speed: 1}}\n"     \
    "  - {shape: pond, lat: 0, lon: 70, radius: 5, depth: 1, hazard: true}\n"                      \
    "platforms:\n"                                                                                 \
    "  - {shape: ramp, lat: 15, lon: -10, size: [3, 4, 3], surface: ice}\n"                        \
    "  - {shape: box, lat: -8, lon: 14, size: [4, 4, 1], move: {bearing: 0, distance: 5, "         \
    "seconds: 2, spin: 40}}\n"                                                                     \
    "  - {shape: cylinder, lat: 20, lon: 10, radius: 2, height: 1, move: {rise: 4, seconds: 2}}\n" \
    "gates: [{name: door, lat: 0, lon: 30, facing: 90, size: [6, 0.5, 4]}]\n"                      \
    "pads: [{kind: bounce, lat: -8, lon: -6, radius: 1.5}]\n"                                      \
    "wind_zones: [{lat: 0, lon: 45, size: [8, 8, 9], wind: {rise: 9}}]\n"                          \
    "switches: [{lat: 70, lon: 0, target: [door, pond], seconds: 4, hold: 1}]\n"
