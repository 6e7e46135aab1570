#include "replay/journal.h"

#include "base/file.h"
#include "replay/command_row.h"
#include "replay/replay_file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A journal is a preamble, chunks for the destination and the level, and then bare commands, so
 * that it can be cut anywhere. Its game holds a lock on it, which a kill releases.
 *
 * A journal from someone else could name any destination. So the game that starts one also leaves a
 * claim beside the destination: an empty, hidden file named for both. Only a journal with its claim
 * is recovered to where it says. */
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

/* The next start may be from another folder, and follows no link. */
static const char *resolved_path(Arena *arena, const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real)) return arena_format(arena, "%s", real);
    if (!realpath(path_beside(arena, path, "."), real)) return path;
    return arena_format(arena, "%s/%s", real, path_name(path));
}

static const char *claim_path(Arena *arena, const char *journal, const char *destination) {
    const char *name = arena_format(arena, ".%s.%s", path_name(destination), path_name(journal));
    return path_beside(arena, destination, name);
}

/* If it cannot be left, a recovered run goes beside its journal. */
static void leave_claim(Journal *journal, const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (file < 0) return;
    close(file);
    snprintf(journal->claim, sizeof journal->claim, "%s", path);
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
    destination = resolved_path(&scratch, destination);
    preamble_write(&writer, KIND, REPLAY_FORMAT);
    chunk_write_text(&writer, "DEST", (Bytes){destination, strlen(destination)});
    source_write(&writer, source);
    bool started = append(journal, writer_bytes(&writer), error);
    if (started) leave_claim(journal, claim_path(&scratch, journal->path, destination));
    arena_free(&scratch);
    if (!started) journal_close(journal);
    return started;
}

static bool write_until(Journal *journal, const Command *commands, int end, Error *error) {
    while (journal->open && !journal->failed && journal->ticks < end) {
        char batch[BATCH_TICKS][COMMAND_WORDS][WORD_BYTES];
        size_t count = 0;
        for (; count < BATCH_TICKS && journal->ticks < end; count++) {
            CommandRow row = command_pack(commands[journal->ticks++]);
            for (int i = 0; i < COMMAND_WORDS; i++)
                word_put(batch[count][i], (uint32_t)row.words[i]);
        }
        if (!append(journal, (Bytes){(const char *)batch, count * COMMAND_BYTES}, error))
            return false;
    }
    return true;
}

bool journal_update(Journal *journal, const Replay *replay, Error *error) {
    int ticks = replay->outcome.ticks;
    return write_until(journal, replay->commands, ticks - ticks % BATCH_TICKS, error);
}

bool journal_flush(Journal *journal, const Replay *replay, Error *error) {
    return write_until(journal, replay->commands, replay->outcome.ticks, error);
}

void journal_close(Journal *journal) {
    if (!journal->open) return;
    if (*journal->claim) unlink(journal->claim);
    unlink(journal->path);
    journal_abandon(journal);
}

void journal_abandon(Journal *journal) {
    if (journal->open) close(journal->file);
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

static bool may_replace(Arena *arena, const char *path) {
    struct stat status;
    Replay present;
    Error ignored;
    if (!path_has_extension(path, ".replay")) return false;
    return lstat(path, &status) != 0 ||
           (S_ISREG(status.st_mode) && replay_load(arena, path, &present, &ignored));
}

static bool save_beside_journal(Arena *arena, const Replay *replay, const char *journal,
                                Error *error) {
    const char *path = name_beside(arena, journal, "recovered-", ".replay");
    unlink(path); /* a link of that name would be written through */
    return replay_save(replay, path, error);
}

/* `destination` is NULL if the journal has no claim to it. */
static bool save_commands(Arena *arena, const char *journal, const char *destination,
                          LevelSource source, Bytes rows, Error *error) {
    const Course *course = replay_course(arena, &(Replay){.source = source}, error);
    if (!course) return set_aside(arena, journal, error);
    Replay replay = replay_from_rows(arena, course, rows);
    bool delivered =
        destination && may_replace(arena, destination) && replay_save(&replay, destination, error);
    return delivered || save_beside_journal(arena, &replay, journal, error);
}

/* A journal with no commands in it replaces nothing. */
static bool seal(Arena *arena, const char *path, Error *error) {
    Reader reader = {.arena = arena};
    if (!file_read(arena, path, MAX_UNPACKED_BYTES, &reader.rest, error)) return false;
    if (reader.rest.size == 0) return true;
    Bytes destination;
    LevelSource source = {.path = path};
    if (!preamble_read(&reader, KIND, REPLAY_FORMAT, error) ||
        !chunk_read(&reader, "DEST", &destination, error) ||
        !source_read(&reader, &source, error)) {
        return set_aside(arena, path, error);
    }
    const char *claim = claim_path(arena, path, destination.data);
    bool claimed = file_exists(claim);
    bool sealed =
        reader.rest.size < COMMAND_BYTES ||
        save_commands(arena, path, claimed ? destination.data : NULL, source, reader.rest, error);
    if (sealed && claimed) unlink(claim);
    return sealed;
}

static bool recover_if_abandoned(const char *folder, const char *name, Error *error) {
    Arena arena = {0};
    const char *path = arena_format(&arena, "%s/%s", folder, name);
    int file = file_is_regular(path) ? open(path, O_RDONLY | O_NOFOLLOW) : -1;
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
