/* Carries out a script's lines with nothing but the commands that a player could make. */
#pragma once

#include "replay/script_line.h"

typedef struct Actor {
    Arena *arena;
    const Course *course;
    World world;
    Command *commands; /* one for each tick so far */
    Command held;      /* the stick, the spin and the buttons, until a line changes them */
    int16_t turn;      /* waiting for the next tick */
    uint8_t tapped;    /* pressed since the last tick, and so down in the next even if released */
    uint32_t events;   /* a bit for each kind, since the last line that took time began */
    int last_pad;      /* that was sprung in this `goto`, or NONE */
} Actor;

/* At the tee, with room in the arena for the longest run. */
Actor actor_start(Arena *arena, const Course *course);

/* False if the line cannot be carried out, or is an `expect` that does not hold. */
bool actor_perform(Actor *actor, const ScriptLine *line, Error *error);
