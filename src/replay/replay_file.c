#include "replay/replay_file.h"

#include "base/file.h"
#include "replay/command_row.h"
#include "replay/sample.h"
#include "replay/table.h"

#include <string.h>

static const char KIND[] = "HYZR";

typedef struct Head {
    int32_t simulation_version;
    int32_t ticks, event_count;
    int32_t strokes, clock, holed;
    uint32_t stars, hash;
} Head;

/* All that grows with the run, in the order of the file. */
typedef struct Tables {
    Table items[4];
} Tables;

static Tables tables_of(const Replay *replay, CommandRow *commands) {
    const Track *track = &replay->track;
    return (Tables){{
        TABLE_OF("CMDS", commands, track->ticks),
        TABLE_OF("HASH", replay->checkpoints, slot_count(track->ticks, CHECKPOINT_TICKS)),
        TABLE_OF("TRAK", track->samples, slot_count(track->ticks, SAMPLE_TICKS)),
        TABLE_OF("EVTS", track->events, track->event_count),
    }};
}

void source_write(Writer *writer, LevelSource source) {
    chunk_write_text(writer, "LEVL", source.text);
    chunk_write_text(writer, "DISC", source.discs);
}

bool source_read(Reader *reader, LevelSource *source, Error *error) {
    if (!chunk_read(reader, "LEVL", &source->text, error)) return false;
    if (!chunk_read(reader, "DISC", &source->discs, error)) return false;
    return (source->text.size <= MAX_LEVEL_BYTES && source->discs.size <= MAX_LEVEL_BYTES) ||
           FAIL(error, "its level is larger than the limit of %d MiB", MAX_LEVEL_BYTES >> 20);
}

Bytes replay_encode(Arena *arena, const Replay *replay) {
    const Outcome *outcome = &replay->outcome;
    Head head = {
        .simulation_version = replay->simulation_version,
        .ticks = outcome->ticks,
        .event_count = replay->track.event_count,
        .strokes = outcome->strokes,
        .clock = outcome->clock,
        .holed = outcome->holed,
        .stars = outcome->stars,
        .hash = outcome->hash,
    };
    CommandRow *commands = ARENA_NEW(arena, CommandRow, replay->track.ticks);
    for (int i = 0; i < replay->track.ticks; i++) commands[i] = command_pack(replay->commands[i]);

    Writer writer = {.arena = arena};
    preamble_write(&writer, KIND, REPLAY_FORMAT);
    table_write(&writer, TABLE_OF("HEAD", &head, 1));
    source_write(&writer, replay->source);
    Tables tables = tables_of(replay, commands);
    for (int i = 0; i < COUNT_OF(tables.items); i++) table_write(&writer, tables.items[i]);
    return writer_bytes(&writer);
}

static bool within(int32_t value, int most) {
    return value >= 0 && value <= most;
}

/* Checks the counts before any room is made for what they count. */
static bool read_head(Reader *reader, Arena *arena, Replay *replay, Error *error) {
    Head head = {0};
    if (!table_read(reader, TABLE_OF("HEAD", &head, 1), error)) return false;
    if (!within(head.ticks, MAX_REPLAY_TICKS)) {
        return FAIL(error, "it is longer than the limit of two hours of play");
    }
    if (!within(head.event_count, MAX_TRACK_EVENTS) || !within(head.clock, head.ticks) ||
        !within(head.strokes, MAX_REPLAY_TICKS) || !within(head.holed, 1)) {
        return FAIL(error, "it is damaged or altered: no run has its score");
    }
    *replay = replay_allocate(arena, head.ticks, head.event_count);
    replay->simulation_version = head.simulation_version;
    replay->outcome =
        (Outcome){head.ticks, head.strokes, head.clock, head.stars, head.holed, head.hash};
    replay->track.ticks = head.ticks;
    replay->track.event_count = head.event_count;
    return true;
}

static bool read_tables(Reader *reader, Replay *replay, Error *error) {
    CommandRow *commands = ARENA_NEW(reader->arena, CommandRow, replay->track.ticks);
    Tables tables = tables_of(replay, commands);
    for (int i = 0; i < COUNT_OF(tables.items); i++) {
        if (!table_read(reader, tables.items[i], error)) return false;
    }
    for (int i = 0; i < replay->track.ticks; i++) replay->commands[i] = command_unpack(commands[i]);
    return reader->rest.size == 0 || FAIL(error, "it is damaged or altered: more follows its end");
}

bool replay_decode(Arena *arena, Bytes bytes, Replay *replay, Error *error) {
    Reader reader = {.arena = arena, .rest = bytes};
    if (!preamble_read(&reader, KIND, REPLAY_FORMAT, error) ||
        !read_head(&reader, arena, replay, error) ||
        !source_read(&reader, &replay->source, error)) {
        return false;
    }
    Arena scratch = {0};
    reader.arena = &scratch;
    bool whole = read_tables(&reader, replay, error);
    arena_free(&scratch);
    return whole;
}

bool replay_load(Arena *arena, const char *path, Replay *replay, Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    bool loaded = file_read(&scratch, path, MAX_UNPACKED_BYTES, &bytes, error) &&
                  (replay_decode(arena, bytes, replay, error) ||
                   FAIL(error, "cannot open %s: %s", path, error->message));
    if (loaded) replay->source.path = arena_copy(arena, path, strlen(path));
    arena_free(&scratch);
    return loaded;
}

bool replay_save(const Replay *replay, const char *path, Error *error) {
    Arena scratch = {0};
    bool saved = file_write(path, replay_encode(&scratch, replay), error);
    arena_free(&scratch);
    return saved;
}
