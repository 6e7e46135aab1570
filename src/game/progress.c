#include "game/progress.h"

#include <string.h>

enum { PROGRESS_FORMAT = 1, MAX_RECORDS = 8000 };

static const char *const MEDALS[] = {"none", "bronze", "silver", "gold", NULL};

static const Field RECORD_FIELDS[] = {
    {"id", VALUE_TEXT, offsetof(Record, id), 1, 200, .required = true},
    {"strokes", VALUE_INTEGER, offsetof(Record, strokes), 0, INT32_MAX},
    {"ticks", VALUE_INTEGER, offsetof(Record, clock), 0, INT32_MAX},
    {"stars", VALUE_INTEGER, offsetof(Record, stars), INT32_MIN, INT32_MAX},
    {"medal", VALUE_CHOICE, offsetof(Record, medal), .choices = MEDALS},
};
static const Field RECORD = {"record", VALUE_RECORD, .schema = SCHEMA("record", RECORD_FIELDS)};

static const Field FIELDS[] = {
    SAVE_FORMAT_FIELD(Progress, PROGRESS_FORMAT),
    {"records", VALUE_LIST, offsetof(Progress, records), 0, MAX_RECORDS, .item = &RECORD,
     .item_size = sizeof(Record), .count_offset = offsetof(Progress, record_count)},
};
static const Schema PROGRESS = {"progress file", FIELDS, COUNT_OF(FIELDS)};

int medal_gold_strokes(const Level *level) {
    return level->medal.strokes ? level->medal.strokes : int_max(level->par - 1, 1);
}

Medal medal_earned(const Level *level, Outcome outcome) {
    if (!outcome.holed) return MEDAL_NONE;
    float seconds = level->medal.seconds;
    bool in_time = seconds == 0 || (float)outcome.clock <= seconds * TICKS_PER_SECOND;
    if (in_time && outcome.strokes <= medal_gold_strokes(level)) return MEDAL_GOLD;
    return outcome.strokes <= level->par ? MEDAL_SILVER : MEDAL_BRONZE;
}

bool record_is_beaten(Record record, int strokes, int clock) {
    return record.strokes == 0 || strokes < record.strokes ||
           (strokes == record.strokes && clock < record.clock);
}

static Record *find(const Progress *progress, const char *id) {
    for (int i = 0; i < progress->record_count; i++) {
        if (strcmp(progress->records[i].id, id) == 0) return &progress->records[i];
    }
    return NULL;
}

Record progress_find(const Progress *progress, const char *id) {
    const Record *record = find(progress, id);
    return record ? *record : (Record){id};
}

void progress_add(Progress *progress, Arena *arena, Record record) {
    Record *kept = find(progress, record.id);
    if (!kept) {
        kept = ARENA_PUSH(arena, progress->records, progress->record_count);
        kept->id = arena_format(arena, "%s", record.id);
    }
    if (record.strokes > 0 && record_is_beaten(*kept, record.strokes, record.clock)) {
        kept->strokes = record.strokes;
        kept->clock = record.clock;
    }
    kept->stars |= record.stars;
    if (record.medal > kept->medal) kept->medal = record.medal;
}

bool progress_parse(Arena *arena, Bytes text, Progress *progress, Error *error) {
    return save_parse(arena, &PROGRESS, text, progress, error);
}

static bool merge_file(SaveFile *file, Arena *arena, Progress *progress, Error *error) {
    Arena scratch = {0};
    Progress saved = {0};
    bool loaded = save_file_load(file, &scratch, &PROGRESS, &saved, error);
    for (int i = 0; i < saved.record_count; i++) progress_add(progress, arena, saved.records[i]);
    arena_free(&scratch);
    return loaded;
}

bool progress_load(SaveFile *file, Arena *arena, Progress *progress, Error *error) {
    *progress = (Progress){PROGRESS_FORMAT};
    return merge_file(file, arena, progress, error);
}

bool progress_store(SaveFile *file, Arena *arena, Progress *progress, Error *error) {
    bool merged = merge_file(file, arena, progress, error);
    if (progress->record_count > MAX_RECORDS)
        return FAIL(error, "%s is full, with %d records", file->path, MAX_RECORDS);
    return !file->held_back && save_file_store(file, &PROGRESS, progress, error) && merged;
}
