#include "replay/journal.h"

#include "base/file.h"
#include "replay/command_row.h"
#include "replay/replay_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* A journal is a preamble, chunks for the destination and the level, and then bare commands, so
 * that it can be cut anywhere. Its game holds a lock on it, which a kill releases. */
static const char KIND[] = "HYZJ";
static const char NAME[] = "journal-XXXXXX"; /* for mkstemp */

enum { BATCH_TICKS = TICKS_PER_SECOND / 2, COMMAND_BYTES = COMMAND_WORDS * WORD_BYTES };

static bool append(Journal *journal, Bytes bytes, Error *error) {
    while (bytes.size > 0) {
        ssize_t written = write(journal->file, bytes.data, bytes.size);
        journal->failed = written < 0;
        if (written < 0) return FAIL(error, "cannot write %s: %s", journal->path, strerror(errno));
        bytes = (Bytes){bytes.data + written, bytes.size - (size_t)written};
    }
    return true;
}

/* The next start may be from another folder. */
static const char *absolute_path(Arena *arena, const char *path) {
    char folder[PATH_MAX];
    if (path[0] == '/' || !getcwd(folder, sizeof folder)) return path;
    return arena_format(arena, "%s/%s", folder, path);
}

bool journal_open(Journal *journal, const char *folder, const char *destination, LevelSource source,
                  Error *error) {
    *journal = (Journal){0};
    snprintf(journal->path, sizeof journal->path, "%s/%s", folder, NAME);
    journal->file = mkstemp(journal->path);
    if (journal->file < 0) return FAIL(error, "cannot record in %s: %s", folder, strerror(errno));
    journal->open = true;
    flock(journal->file, LOCK_EX);

    Arena scratch = {0};
    Writer writer = {.arena = &scratch};
    destination = absolute_path(&scratch, destination);
    preamble_write(&writer, KIND, REPLAY_FORMAT);
    chunk_write_text(&writer, "DEST", (Bytes){destination, strlen(destination)});
    source_write(&writer, source);
    bool started = append(journal, writer_bytes(&writer), error);
    arena_free(&scratch);
    if (!started) journal_close(journal);
    return started;
}

bool journal_update(Journal *journal, const Replay *replay, Error *error) {
    if (!journal->open || journal->failed) return true;
    for (; journal->ticks + BATCH_TICKS <= replay->outcome.ticks; journal->ticks += BATCH_TICKS) {
        char batch[BATCH_TICKS][COMMAND_WORDS][WORD_BYTES];
        for (int i = 0; i < BATCH_TICKS; i++) {
            CommandRow row = command_pack(replay->commands[journal->ticks + i]);
            for (int j = 0; j < COMMAND_WORDS; j++) word_put(batch[i][j], (uint32_t)row.words[j]);
        }
        if (!append(journal, (Bytes){(const char *)batch, sizeof batch}, error)) return false;
    }
    return true;
}

void journal_close(Journal *journal) {
    if (!journal->open) return;
    unlink(journal->path);
    close(journal->file);
    journal->open = false;
}

static Replay replay_from_rows(Arena *arena, const Course *course, Bytes rows) {
    int count = int_min((int)(rows.size / COMMAND_BYTES), MAX_REPLAY_TICKS);
    Command *commands = ARENA_NEW(arena, Command, count);
    const char *word = rows.data;
    for (int i = 0; i < count; i++) {
        CommandRow row;
        for (int j = 0; j < COMMAND_WORDS; j++, word += WORD_BYTES) {
            row.words[j] = (int32_t)word_get(word);
        }
        commands[i] = command_unpack(row);
    }
    return replay_from_commands(arena, course, commands, count);
}

static const char *name_beside(Arena *arena, const char *path, const char *prefix,
                               const char *ending) {
    return path_beside(arena, path, arena_format(arena, "%s%s%s", prefix, path_name(path), ending));
}

/* What cannot be read is reported once, and kept. */
static bool set_aside(Arena *arena, const char *path, Error *error) {
    const char *aside = name_beside(arena, path, "damaged-", "");
    rename(path, aside);
    return FAIL(error, "%s; it is kept as %s", error->message, aside);
}

/* A journal may have come from someone else, and could name any file. */
static bool may_replace(Arena *arena, const char *path) {
    Replay present;
    Error ignored;
    if (!path_has_extension(path, ".replay")) return false;
    return !file_exists(path) ||
           (file_is_regular(path) && replay_load(arena, path, &present, &ignored));
}

/* A journal with no commands in it replaces nothing. */
static bool seal(Arena *arena, const char *path, Error *error) {
    Reader reader = {.arena = arena};
    if (!file_read(arena, path, MAX_UNPACKED_BYTES, &reader.rest, error)) return false;
    if (reader.rest.size == 0) return true;
    Bytes destination;
    Replay replay = {.source.path = path};
    if (!preamble_read(&reader, KIND, REPLAY_FORMAT, error) ||
        !chunk_read(&reader, "DEST", &destination, error) ||
        !source_read(&reader, &replay.source, error)) {
        return set_aside(arena, path, error);
    }
    if (reader.rest.size < COMMAND_BYTES) return true;
    const Course *course = replay_course(arena, &replay, error);
    if (!course) return set_aside(arena, path, error);
    replay = replay_from_rows(arena, course, reader.rest);
    /* The destination's folder may be gone for good. */
    return (may_replace(arena, destination.data) &&
            replay_save(&replay, destination.data, error)) ||
           replay_save(&replay, name_beside(arena, path, "recovered-", ".replay"), error);
}

static bool recover_if_abandoned(const char *folder, const char *name, Error *error) {
    Arena arena = {0};
    const char *path = arena_format(&arena, "%s/%s", folder, name);
    int file = file_is_regular(path) ? open(path, O_RDONLY) : -1;
    bool abandoned = file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0;
    bool sealed = abandoned && seal(&arena, path, error);
    if (sealed) unlink(path);
    if (file >= 0) close(file);
    arena_free(&arena);
    return sealed || !abandoned;
}

/* Replays share the folder, and their names come from levels. */
static bool is_journal_name(const char *name) {
    return strlen(name) == strlen(NAME) && strncmp(name, NAME, strcspn(NAME, "X")) == 0 &&
           !strchr(name, '.');
}

bool journal_recover(const char *folder, Error *error) {
    DIR *entries = opendir(folder);
    if (!entries)
        return errno == ENOENT || FAIL(error, "cannot read %s: %s", folder, strerror(errno));
    bool recovered = true;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (!is_journal_name(entry->d_name)) continue;
        Error failure;
        if (recover_if_abandoned(folder, entry->d_name, &failure)) continue;
        recovered = FAIL(error, "cannot recover a recording: %s", failure.message);
    }
    closedir(entries);
    return recovered;
}
