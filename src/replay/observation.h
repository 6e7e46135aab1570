/* What a trace prints of a tick, and what a script can expect of it, by name. The manual calls
 * each Reading a field. */
#pragma once

#include "sim/world.h"

typedef enum ReadingType {
    READING_NUMBER,
    READING_COUNT, /* a whole number */
    READING_FLAG,
    READING_HASH,
    READING_DISC_STATE,
    READING_EVENTS, /* a bit for each EventKind */
    READING_VECTOR,
} ReadingType;

typedef struct Observation {
    const World *world;
    const Course *course;
    uint32_t events; /* a bit for each EventKind */
} Observation;

typedef struct Reading {
    const char *name; /* NULL ends the list; "player.speed" is nested in a trace */
    ReadingType type;
    double (*value)(const Observation *observation); /* for every type but a vector */
    vec3s (*vector)(const Observation *observation);
} Reading;

extern const Reading READINGS[];

/* A bit for each EventKind among them. */
uint32_t event_bits(const Events *events);

/* The word for a value of a type that has words, counting from 0, or NULL after the last. */
const char *reading_word(ReadingType type, int value);
