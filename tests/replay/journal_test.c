#include "base/file.h"
#include "replay/journal.h"
#include "replay/verify.h"
#include "sample_runs.h"
#include "support/scratch.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static Arena arena;
static Error error;

static Journal record(const Replay *replay, const char *destination) {
    Journal journal;
    assert_true(journal_open(&journal, scratch_path(""), destination, replay->source, &error));
    assert_true(journal_update(&journal, replay, &error));
    return journal;
}

static int recovered_ticks(const char *path) {
    assert_true(journal_recover(scratch_path(""), &error));
    if (!file_exists(path)) return NONE;
    Replay replay;
    assert_true(replay_load(&arena, path, &replay, &error));
    const Course *course = replay_course(&arena, &replay, &error);
    assert_non_null(course);
    assert_true(replay_verify(&arena, &replay, course).matches);
    return replay.outcome.ticks;
}

static const char *beside(const Journal *journal) {
    return scratch_path(arena_format(&arena, "recovered-%s.replay", path_name(journal->path)));
}

TEST(a_kill_loses_at_most_half_a_second) {
    const Course *course = fixture_course(BUSY_HOLE);
    Replay played = random_run(&arena, course, 1, 659), recovered;
    const char *path = scratch_path("killed.replay");
    pid_t game = fork();
    if (game == 0) {
        record(&played, path);
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(game, NULL, 0), game);

    assert_int_equal(recovered_ticks(path), 600);
    assert_true(replay_load(&arena, path, &recovered, &error));
    assert_int_equal(recovered.outcome.hash, random_run(&arena, course, 1, 600).outcome.hash);
    unlink(path);
    assert_int_equal(recovered_ticks(path), NONE);
}

TEST(a_flushed_journal_holds_the_run_to_its_last_tick) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 179), recovered;
    const char *path = scratch_path("flushed.replay");
    Journal journal = record(&played, path);
    assert_true(journal_flush(&journal, &played, &error));
    journal_abandon(&journal);
    assert_int_equal(recovered_ticks(path), 179);
    assert_true(replay_load(&arena, path, &recovered, &error));
    assert_true(replays_match(&arena, &played, &recovered, &error));
}

TEST(a_running_games_journal_is_left_alone_and_a_closed_one_is_gone) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    const char *path = scratch_path("running.replay");
    Journal journal = record(&played, path);
    assert_int_equal(recovered_ticks(path), NONE);
    assert_true(file_exists(journal.path));
    journal_close(&journal);
    assert_false(file_exists(journal.path));
    assert_false(file_exists(journal.claim));
}

TEST(a_replay_with_a_name_like_a_journals_is_left_alone) {
    const char *path = scratch_path("journal-best.replay");
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    assert_true(replay_save(&played, path, &error));
    assert_int_equal(recovered_ticks(path), 120);
}

TEST(a_journal_cut_in_a_command_keeps_those_before) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    const char *path = scratch_path("cut.replay");
    const int CUTS[][2] = {{1, 119}, {100, 117}, {120 * 36, NONE}};
    for (int i = 0; i < COUNT_OF(CUTS); i++) {
        Journal journal = record(&played, path);
        assert_int_equal(ftruncate(journal.file, lseek(journal.file, 0, SEEK_END) - CUTS[i][0]), 0);
        journal_abandon(&journal);
        assert_int_equal(recovered_ticks(path), CUTS[i][1]);
        assert_false(file_exists(journal.path));
        assert_false(file_exists(journal.claim));
        unlink(path);
    }
}

TEST(a_damaged_journal_is_reported_once_and_kept) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    Journal journal = record(&played, scratch_path("damaged.replay"));
    assert_int_equal(pwrite(journal.file, "????", 4, 30), 4);
    journal_abandon(&journal);
    assert_false(journal_recover(scratch_path(""), &error));
    assert_contains(error.message, "checksum");
    assert_true(
        file_exists(scratch_path(arena_format(&arena, "damaged-%s", path_name(journal.path)))));
    assert_int_equal(recovered_ticks(scratch_path("damaged.replay")), NONE);
}

TEST(a_recording_whose_folder_has_gone_is_kept_beside_the_journal) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    Journal journal = record(&played, scratch_path("gone/run.replay"));
    journal_abandon(&journal);
    assert_int_equal(recovered_ticks(beside(&journal)), 120);
}

TEST(a_journal_replaces_nothing_but_a_replay) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    const Bytes LETTER = {"Dear Ann", 8};
    const char *const NAMES[] = {"letter.txt", "letter.replay", "new.txt"};
    assert_true(file_write(scratch_path("letter.txt"), LETTER, &error));
    assert_int_equal(symlink("letter.txt", scratch_path("letter.replay")), 0);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Journal journal = record(&played, scratch_path(NAMES[i]));
        journal_abandon(&journal);
        assert_int_equal(recovered_ticks(beside(&journal)), 120);
    }
    Bytes letter;
    assert_true(file_read(&arena, scratch_path("letter.txt"), LETTER.size, &letter, &error));
    assert_true(bytes_equal(letter, LETTER));
    assert_false(file_exists(scratch_path("new.txt")));
}

/* What a journal is once it has been copied to another machine: its claim stays behind. */
static Journal record_elsewhere(const Replay *replay, const char *destination) {
    Journal journal = record(replay, destination);
    journal_abandon(&journal);
    assert_int_equal(unlink(journal.claim), 0);
    return journal;
}

/* A replay of the user's own, 60 ticks long, outside the journals' folder. */
static const char *save_own_replay(const char *name) {
    assert_true(folder_make(scratch_path("home"), &error));
    const char *path = path_beside(&arena, scratch_path("home/"), name);
    Replay own = random_run(&arena, fixture_course(BUSY_HOLE), 2, 60);
    assert_true(replay_save(&own, path, &error));
    return path;
}

TEST(only_a_journal_that_was_written_here_reaches_outside_its_folder) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    const char *own = save_own_replay("own.replay"), *absent = scratch_path("home/absent.replay");
    Journal replacing = record_elsewhere(&played, own),
            creating = record_elsewhere(&played, absent);
    assert_int_equal(recovered_ticks(own), 60);
    assert_int_equal(recovered_ticks(absent), NONE);
    assert_int_equal(recovered_ticks(beside(&replacing)), 120);
    assert_int_equal(recovered_ticks(beside(&creating)), 120);

    Journal local = record(&played, own);
    journal_abandon(&local);
    assert_int_equal(recovered_ticks(own), 120);
}

TEST(recovery_writes_through_no_link_that_came_with_a_journal) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    const char *own = save_own_replay("linked.replay"), *link = scratch_path("link.replay");
    Journal journal = record(&played, link);
    journal_abandon(&journal);
    assert_int_equal(symlink(own, link), 0);
    assert_int_equal(symlink(own, beside(&journal)), 0);
    assert_int_equal(recovered_ticks(own), 60);
    assert_int_equal(recovered_ticks(beside(&journal)), 120);
}

TEST(a_link_that_the_player_recorded_to_is_followed) {
    Replay played = random_run(&arena, fixture_course(BUSY_HOLE), 1, 120);
    const char *own = save_own_replay("chosen.replay"), *link = scratch_path("chosen.replay");
    assert_int_equal(symlink(own, link), 0);
    Journal journal = record(&played, link);
    journal_abandon(&journal);
    assert_int_equal(recovered_ticks(own), 120);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kill_loses_at_most_half_a_second),
        cmocka_unit_test(a_flushed_journal_holds_the_run_to_its_last_tick),
        cmocka_unit_test(a_running_games_journal_is_left_alone_and_a_closed_one_is_gone),
        cmocka_unit_test(a_replay_with_a_name_like_a_journals_is_left_alone),
        cmocka_unit_test(a_journal_cut_in_a_command_keeps_those_before),
        cmocka_unit_test(a_damaged_journal_is_reported_once_and_kept),
        cmocka_unit_test(a_recording_whose_folder_has_gone_is_kept_beside_the_journal),
        cmocka_unit_test(a_journal_replaces_nothing_but_a_replay),
        cmocka_unit_test(only_a_journal_that_was_written_here_reaches_outside_its_folder),
        cmocka_unit_test(recovery_writes_through_no_link_that_came_with_a_journal),
        cmocka_unit_test(a_link_that_the_player_recorded_to_is_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
