#include "game/progress.h"

#include <string.h>

enum { PROGRESS_FORMAT = 2, MAX_RECORDS = 8000 };

static const char *const MEDALS[] = {"none", "bronze", "silver", "gold", NULL};

static const Field RECORD_FIELDS[] = {
    {"id", VALUE_TEXT, offsetof(Record, key.id), 1, 200, .required = true},
    {"version", VALUE_INTEGER, offsetof(Record, key.version), 0, INT32_MAX, {ANY_VERSION}},
    {"strokes", VALUE_INTEGER, offsetof(Record, best.strokes), 0, INT32_MAX},
    {"ticks", VALUE_INTEGER, offsetof(Record, best.clock), 0, INT32_MAX},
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

static bool keys_match(RecordKey a, RecordKey b) {
    return strcmp(a.id, b.id) == 0 &&
           (a.version == b.version || a.version == ANY_VERSION || b.version == ANY_VERSION);
}

static Record *find(const Progress *progress, RecordKey key) {
    for (int i = 0; i < progress->record_count; i++) {
        if (keys_match(progress->records[i].key, key)) return &progress->records[i];
    }
    return NULL;
}

Record progress_find(const Progress *progress, RecordKey key) {
    const Record *record = find(progress, key);
    return record ? *record : (Record){key};
}

bool progress_pin(Progress *progress, RecordKey key) {
    Record *record = find(progress, key);
    if (!record || record->key.version != ANY_VERSION || key.version == ANY_VERSION) return false;
    record->key.version = key.version;
    return true;
}

void progress_add(Progress *progress, Arena *arena, Record record) {
    progress_pin(progress, record.key);
    Record *kept = find(progress, record.key);
    if (!kept) {
        kept = ARENA_PUSH(arena, progress->records, progress->record_count);
        kept->key = (RecordKey){arena_format(arena, "%s", record.key.id), record.key.version};
    }
    if (finish_beats(record.best, kept->best)) kept->best = record.best;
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
    progress->format = saved.format;
    for (int i = 0; i < saved.record_count; i++) progress_add(progress, arena, saved.records[i]);
    arena_free(&scratch);
    return loaded;
}

bool progress_load(SaveFile *file, Arena *arena, Progress *progress, Error *error) {
    *progress = (Progress){0};
    return merge_file(file, arena, progress, error);
}

bool progress_store(SaveFile *file, Arena *arena, Progress *progress, Error *error) {
    bool merged = merge_file(file, arena, progress, error);
    if (progress->record_count > MAX_RECORDS)
        return FAIL(error, "%s is full, with %d records", file->path, MAX_RECORDS);
    if (file->held_back) return false; /* and the error says why */
    progress->format = PROGRESS_FORMAT;
    return save_file_store(file, &PROGRESS, progress, error) && merged;
}
