/* Simulates a replay again, and compares all that it stores with what comes out. */
#pragma once

#include "replay/replay.h"

typedef struct Verdict {
    bool matches;     /* every hash, the score and the track */
    Error difference; /* if not: the first checkpoint and the part, or what else differs */
    Replay fresh;     /* the same commands, as they play now */
} Verdict;

/* `course` is the replay's own, from replay_course. The verdict lives in the arena. */
Verdict replay_verify(Arena *arena, const Replay *replay, const Course *course);

/* The comparison that replay_verify makes. */
bool replays_match(Arena *arena, const Replay *stored, const Replay *fresh, Error *difference);

/* The verdict as a line for a person. It also says if the replay is of another simulation version,
 * and whether a run that differs still finishes its hole. */
const char *verdict_describe(Arena *arena, const Verdict *verdict, const Replay *replay);

/* How the replay's commands end on any course, such as its level after an edit. */
Outcome replay_outcome_on(const Replay *replay, const Course *course);

/* Plays two runs side by side, each on its own course. If they part, `difference` names the very
 * tick and field. */
bool runs_match(const Replay *first, const Course *first_course, const Replay *second,
                const Course *second_course, Error *difference);
