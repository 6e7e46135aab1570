/* The player's medals, stars and best scores, and their file. */
#pragma once

#include "game/save_file.h"
#include "game/scoring.h"

/* What a record is of. A hole that has been edited is another hole, with the same id. */
typedef struct RecordKey {
    const char *id;
    int version; /* positive, or ANY_VERSION */
} RecordKey;

/* That of a shipped hole, whose scores outlive a new release, and of every record in a file of
 * format 1, until it is pinned. */
enum { ANY_VERSION = 0 };

/* The version that goes with a checksum. */
static inline int record_version(uint32_t checksum) {
    return 1 + (int)(checksum % INT32_MAX);
}

/* Of one hole, or of a whole round. */
typedef struct Record {
    RecordKey key;
    Finish best;
    int stars; /* a bit for each that any finished run has collected */
    Medal medal;
} Record;

typedef struct Progress {
    int format; /* of the file that it came from */
    Record *records;
    int record_count;
} Progress;

/* As save_parse and save_file_load. */
bool progress_parse(Arena *arena, Bytes text, Progress *progress, Error *error);
bool progress_load(SaveFile *file, Arena *arena, Progress *progress, Error *error);

/* An empty record if there is none. */
Record progress_find(const Progress *progress, RecordKey key);

/* Gives a record that has no version the key's. True if there was one. */
bool progress_pin(Progress *progress, RecordKey key);

/* Keeps the better of each part of the old record and this one. */
void progress_add(Progress *progress, Arena *arena, Record record);

/* Takes in whatever another running game has saved meanwhile, and saves. */
bool progress_store(SaveFile *file, Arena *arena, Progress *progress, Error *error);
