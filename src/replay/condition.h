/* FIELD OP VALUE, as `expect` and `wait until` take it. */
#pragma once

#include "replay/observation.h"
#include "replay/script_words.h"

typedef struct Condition {
    const Reading *reading;
    int axis;          /* of a vector */
    unsigned accepted; /* a bit each for less, equal and greater */
    double value;
} Condition;

/* Takes the three from the words, or leaves the fault in them. */
bool condition_parse(Words *words, Condition *condition);

bool condition_holds(const Condition *condition, const Observation *observation);

/* What the field is, as a script would write it: "player.speed is 4.848". */
const char *condition_actual(Arena *arena, const Condition *condition,
                             const Observation *observation);
