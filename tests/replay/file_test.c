#include "replay/replay_file.h"
#include "replay/sample.h"
#include "replay/table.h"
#include "replay/verify.h"
#include "sample_runs.h"

#include <string.h>

static Arena arena;
static Error error;

static Replay through_a_file(const Replay *replay) {
    Replay decoded;
    if (!replay_decode(&arena, replay_encode(&arena, replay), &decoded, &error)) {
        fail_msg("%s", error.message);
    }
    return decoded;
}

static void assert_refused(Bytes bytes, const char *cause) {
    Arena scratch = {0};
    Replay replay;
    assert_false(replay_decode(&scratch, bytes, &replay, &error));
    assert_contains(error.message, cause);
    arena_free(&scratch);
}

static Bytes short_file(void) {
    Replay replay = random_run(&arena, fixture_course(BUSY_HOLE), 1, 200);
    return replay_encode(&arena, &replay);
}

TEST(any_numbers_come_back_from_a_table) {
    Random random = {1};
    uint32_t rows[300][5] = {0}, read[300][5] = {0};
    for (uint32_t i = 0; i < 300; i++) {
        rows[i][0] = random_bits(&random);
        rows[i][1] = i % 2 ? INT32_MAX : (uint32_t)INT32_MIN;
        rows[i][2] = i * i * i * 1000;
        rows[i][3] = i == 299;
    }
    Writer writer = {.arena = &arena};
    table_write(&writer, TABLE_OF("TEST", rows, 300));
    Reader reader = {&arena, writer_bytes(&writer)};
    assert_true(table_read(&reader, TABLE_OF("TEST", read, 300), &error));
    assert_memory_equal(rows, read, sizeof rows);
}

TEST(runs_of_any_length_verify_after_saving) {
    const Course *course = fixture_course(BUSY_HOLE);
    const int LENGTHS[] = {0, 1, 5, 6, 7, 59, 60, 61, 2999};
    for (int i = 0; i < COUNT_OF(LENGTHS); i++) {
        Replay replay = random_run(&arena, course, (uint64_t)i, LENGTHS[i]);
        Replay decoded = through_a_file(&replay);
        assert_true(bytes_equal(decoded.source.text, replay.source.text));
        assert_true(bytes_equal(decoded.source.discs, replay.source.discs));
        assert_int_equal(decoded.outcome.ticks, LENGTHS[i]);
        assert_true(replay_verify(&arena, &decoded, course).matches);
    }
}

TEST(a_file_cut_anywhere_is_refused) {
    Bytes whole = short_file();
    assert_refused((Bytes){whole.data, 0}, "empty");
    for (size_t size = WORD_BYTES; size < whole.size; size++) {
        assert_refused((Bytes){whole.data, size}, "truncated");
    }
}

TEST(a_file_with_any_byte_altered_or_added_is_refused) {
    Bytes whole = short_file();
    char *altered = arena_copy(&arena, whole.data, whole.size);
    for (size_t i = 0; i < whole.size; i++) {
        altered[i] = (char)(whole.data[i] ^ 1 << i % 8);
        assert_refused((Bytes){altered, whole.size}, "it is");
        altered[i] = whole.data[i];
    }
    assert_refused((Bytes){altered, whole.size + 1}, "more follows its end");
}

TEST(a_newer_format_is_refused_by_name) {
    Writer writer = {.arena = &arena};
    preamble_write(&writer, "HYZR", REPLAY_FORMAT + 1);
    assert_refused(writer_bytes(&writer), "newer");
}

TEST(more_than_two_hours_is_refused) {
    Replay replay = random_run(&arena, fixture_course(BUSY_HOLE), 1, 10);
    replay.outcome.ticks = MAX_REPLAY_TICKS + 1;
    assert_refused(replay_encode(&arena, &replay), "two hours");
}

TEST(a_small_file_that_unpacks_past_the_limit_is_refused) {
    Replay replay = random_run(&arena, fixture_course(BUSY_HOLE), 1, 10);
    const char *zeros = arena_allocate(&arena, MAX_UNPACKED_BYTES, 1);
    replay.source.text = (Bytes){zeros, MAX_LEVEL_BYTES + 1};
    assert_refused(replay_encode(&arena, &replay), "1 MiB");
    replay.source.text.size = MAX_UNPACKED_BYTES;
    assert_refused(replay_encode(&arena, &replay), "64 MiB");
}

static void assert_forgery_caught(void (*edit)(Replay *replay), const char *cause) {
    const Course *course = fixture_course(BUSY_HOLE);
    Replay replay = random_run(&arena, course, 2, 600);
    edit(&replay);
    Replay decoded = through_a_file(&replay);
    Verdict verdict = replay_verify(&arena, &decoded, course);
    assert_false(verdict.matches);
    assert_contains(verdict_describe(&arena, &verdict, &decoded), cause);
}

static void add_a_stroke(Replay *replay) {
    replay->outcome.strokes++;
}

static void shorten_the_clock(Replay *replay) {
    replay->outcome.clock--;
}

static void add_a_star(Replay *replay) {
    replay->outcome.stars |= 2;
}

static void claim_the_hole(Replay *replay) {
    replay->outcome.holed = true;
}

static void change_the_final_hash(Replay *replay) {
    replay->outcome.hash++;
}

static void nudge_the_track(Replay *replay) {
    replay->track.samples[10].disc_position[1]++;
}

static void drop_an_event(Replay *replay) {
    replay->track.event_count--;
}

static void change_a_command(Replay *replay) {
    replay->commands[70].turn++;
}

static void change_a_disc_hash(Replay *replay) {
    replay->checkpoints[4].parts[PART_DISC]++;
}

static void change_every_hash(Replay *replay) {
    for (int part = 0; part < PART_COUNT; part++) replay->checkpoints[0].parts[part]++;
}

TEST(an_edited_replay_with_sound_checksums_never_verifies) {
    assert_forgery_caught(add_a_stroke, "stored score");
    assert_forgery_caught(shorten_the_clock, "stored score");
    assert_forgery_caught(add_a_star, "stored score");
    assert_forgery_caught(claim_the_hole, "the hole is no longer finished");
    assert_forgery_caught(change_the_final_hash, "final hash");
    assert_forgery_caught(nudge_the_track, "track leaves the run at tick 60");
    assert_forgery_caught(drop_an_event, "events");
    assert_forgery_caught(change_a_command,
                          "checkpoint 2, at tick 120 (1.00 s), differs in the player;");
    assert_forgery_caught(change_a_disc_hash,
                          "checkpoint 4, at tick 240 (2.00 s), differs in the disc;");
    assert_forgery_caught(change_every_hash, "differs in the player, the disc and the world;");
}

TEST(another_simulation_version_is_named_and_passes_only_if_all_matches) {
    const Course *course = fixture_course(BUSY_HOLE);
    Replay replay = random_run(&arena, course, 3, 200);
    replay.simulation_version = 77;
    replay = through_a_file(&replay);
    Verdict verdict = replay_verify(&arena, &replay, course);
    assert_true(verdict.matches);
    assert_contains(verdict_describe(&arena, &verdict, &replay), "simulation version 77");
}

TEST(a_minute_with_a_stick_and_a_turn_that_never_hold_still_fits_in_20_kb) {
    const Course *course = fixture_course(BUSY_HOLE);
    enum { TICKS = 60 * TICKS_PER_SECOND, STICK_NOISE = 5, TURN_NOISE = 30 };
    Command *commands = ARENA_NEW(&arena, Command, TICKS);
    Random random = {4};
    for (int i = 0; i < TICKS; i++) {
        float phase = (float)i / 200;
        commands[i].right =
            (int8_t)((int)(100 * exact_sin(phase)) + random_within(&random, STICK_NOISE));
        commands[i].forward =
            (int8_t)((int)(100 * exact_cos(phase / 3)) + random_within(&random, STICK_NOISE));
        commands[i].turn =
            (int16_t)((int)(80 * exact_sin(phase / 2)) + random_within(&random, TURN_NOISE));
        commands[i].buttons = i % 300 < 30 ? BUTTON_JUMP : 0;
    }
    Replay replay = replay_from_commands(&arena, course, commands, TICKS);
    replay.source.text.size = replay.source.discs.size = 0;
    assert_below(replay_encode(&arena, &replay).size, 20000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_numbers_come_back_from_a_table),
        cmocka_unit_test(runs_of_any_length_verify_after_saving),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(a_file_with_any_byte_altered_or_added_is_refused),
        cmocka_unit_test(a_newer_format_is_refused_by_name),
        cmocka_unit_test(more_than_two_hours_is_refused),
        cmocka_unit_test(a_small_file_that_unpacks_past_the_limit_is_refused),
        cmocka_unit_test(an_edited_replay_with_sound_checksums_never_verifies),
        cmocka_unit_test(another_simulation_version_is_named_and_passes_only_if_all_matches),
        cmocka_unit_test(a_minute_with_a_stick_and_a_turn_that_never_hold_still_fits_in_20_kb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
