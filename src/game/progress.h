/* The player's medals, stars and best scores, and their file. */
#pragma once

#include "game/save_file.h"
#include "replay/replay.h"

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

/* The most strokes that earn gold: those that the level names, or else one under par. */
int medal_gold_strokes(const Level *level);

/* Bronze for finishing, silver for par, and gold for the level's strokes and time. */
Medal medal_earned(const Level *level, Outcome outcome);

/* Of one hole, or of a whole round. */
typedef struct Record {
    const char *id;
    int strokes, clock; /* of the best run; no strokes if it has not been finished */
    int stars;          /* a bit for each that any finished run has collected */
    Medal medal;
} Record;

/* Fewer strokes win, and then less time. */
bool record_is_beaten(Record record, int strokes, int clock);

typedef struct Progress {
    int format;
    Record *records;
    int record_count;
} Progress;

/* As save_parse and save_file_load. */
bool progress_parse(Arena *arena, Bytes text, Progress *progress, Error *error);
bool progress_load(SaveFile *file, Arena *arena, Progress *progress, Error *error);

/* An empty record if there is none. */
Record progress_find(const Progress *progress, const char *id);

/* Keeps the better of each part of the old record and this one. */
void progress_add(Progress *progress, Arena *arena, Record record);

/* Takes in whatever another running game has saved meanwhile, and saves. */
bool progress_store(SaveFile *file, Arena *arena, Progress *progress, Error *error);
