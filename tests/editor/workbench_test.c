#include "base/random.h"
#include "editing.h"

#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static Workbench bench;
static Error error;

static const char *set_par(int par) {
    Piece level = begin(&bench, NONE);
    piece_set_number(&level, "par", (float)par, 1);
    return finish(&bench, &level);
}

static const char *with_note(const char *text) {
    return arena_format(&arena, "%s# a note from a text editor\n", text);
}

TEST(opening_and_saving_a_shipped_level_changes_no_byte) {
    glob_t found;
    assert_int_equal(glob(path_of_data(&arena, "levels/*/*.yaml"), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *text = read_text(found.gl_pathv[i]), *path = new_level(text);
        open_bench(&bench, path);
        remove(path); /* so that the save is seen to write it */
        assert_int_equal(workbench_save(&bench, false, &error), SAVE_DONE);
        assert_string_equal(read_text(path), text);
        workbench_close(&bench);
    }
    globfree(&found);
}

static void edit_at_random(const Piece *piece, Random *random) {
    vec3s shift = glms_vec3_scale(random_direction(random), 9);
    Properties all = properties_of(piece);
    const Property *property = &all.items[random_below(random, all.count)];
    const Preset *preset = &PRESETS[random_below(random, 20)];
    Piece level = piece_of(piece->edit, piece->version, NONE);
    switch (random_below(random, 8)) {
    case 0: roster_add(&level, preset, (Spot){0, glms_vec3_normalize(shift), NONE}); break;
    case 1: roster_duplicate(piece, shift); break;
    case 2: roster_delete(piece); break;
    case 3: arrange_scale(piece, 0.8F); break;
    case 4: property_set(piece, property, "3"); break;
    case 5: property_set(piece, property, ""); break;
    default:
        if (object_can_move(piece->object)) arrange_shift(piece, shift);
    }
}

TEST(random_edits_undo_to_the_same_bytes_also_in_the_middle_of_a_drag) {
    static const char LEVEL[] =
        "\xEF\xBB\xBF# é\r\nformat: 1\r\nname: Ünïcode\r\npar: 3\r\nplanets:\r\n- radius: 20 # "
        "small\r\n  resolution: 6\r\n"
        "bag: [putter]\r\ntee: {lat: 0, lon: 0}\r\nbasket:\r\n  from: tee\r\n  distance: 20\r\n"
        "platforms: [&a {lat: 20, lon: 20}, *a, {name: b, from: basket, size: "
        "[1,1,1]}]\r\nstars:\r\n  - on: b";
    enum { STEPS = 150 };
    const char *texts[STEPS + 1] = {LEVEL};
    Random random = {6};
    open_bench(&bench, new_level(LEVEL));
    for (int step = 0; step < STEPS; step++) {
        int done = bench.history.done;
        for (int move = random_below(&random, 2); move < 2; move++) {
            Piece piece =
                begin(&bench, random_below(&random, bench.settled->course->level->object_count));
            edit_at_random(&piece, &random);
            workbench_propose(&bench, piece.edit, &error);
        }
        if (bench.shown == bench.settled) continue;
        texts[done + 1] = arena_format(&arena, "%s", bench.shown->text.data);
        if (step % 4 == 0) {
            assert_true(workbench_undo(&bench));
            assert_string_equal(bench.shown->text.data, texts[done]);
        }
        workbench_settle(&bench);
        workbench_tidy(&bench);
    }
    assert_above(bench.history.done, STEPS / 2.0);
    while (workbench_undo(&bench))
        assert_string_equal(bench.shown->text.data, texts[bench.history.done]);
    assert_false(workbench_unsaved(&bench));
    assert_false(file_exists(bench.draft_path));
    while (workbench_redo(&bench))
        assert_string_equal(bench.shown->text.data, texts[bench.history.done]);
    workbench_close(&bench);
}

TEST(an_edit_with_a_fault_changes_nothing) {
    open_bench(&bench, new_level(starter()));
    Piece level = begin(&bench, NONE);
    piece_set(&level, "par", "many");
    assert_false(workbench_propose(&bench, level.edit, &error));
    assert_contains(error.message, "not a number");
    assert_string_equal(bench.shown->text.data, starter());
    workbench_close(&bench);
}

TEST(unsaved_work_is_recovered_and_can_be_dropped) {
    const char *path = new_level(starter());
    open_bench(&bench, path);
    const char *edited = arena_format(&arena, "%s", set_par(5));
    workbench_close(&bench);

    open_bench(&bench, path_beside(&arena, path, arena_format(&arena, "./%s", path_name(path))));
    assert_true(bench.recovered);
    assert_string_equal(bench.shown->text.data, edited);
    assert_string_equal(read_text(path), starter());
    assert_true(workbench_undo(&bench));
    workbench_close(&bench);

    open_bench(&bench, path);
    assert_false(bench.recovered);
    workbench_close(&bench);
}

TEST(each_damaged_draft_is_set_aside) {
    const char *path = new_level(starter());
    open_bench(&bench, path);
    set_par(5);
    const char *draft = arena_format(&arena, "%s", bench.draft_path);
    workbench_close(&bench);

    const char *const DAMAGE[][2] = {{"half a dr", ".damaged"}, {"another", ".damaged-2"}};
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        write_text(draft, DAMAGE[i][0]);
        open_bench(&bench, path);
        assert_contains(bench.warning.message, "could not be recovered");
        workbench_close(&bench);
    }
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        assert_string_equal(read_text(arena_format(&arena, "%s%s", draft, DAMAGE[i][1])),
                            DAMAGE[i][0]);
    }
}

static _Noreturn void edit_and_save_for_ever(const char *path, int report) {
    open_bench(&bench, path);
    for (int seed = 2;; seed++) {
        Piece planet = begin(&bench, 0);
        piece_set_number(&planet, "hills/seed", (float)seed, 1);
        finish(&bench, &planet);
        if (write(report, &seed, sizeof seed) != sizeof seed) _exit(1);
        if (seed % 2 && workbench_save(&bench, false, &error) != SAVE_DONE) _exit(1);
        workbench_tidy(&bench);
    }
}

TEST(a_kill_during_a_save_or_between_saves_loses_nothing) {
    Random random = {1};
    for (int round = 0; round < 25; round++) {
        const char *path =
            new_level("format: 1\nname: x\npar: 3\nplanets: [{radius: 10, resolution: 2}]\n"
                      "bag: putter\ntee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 90}\n");
        int ends[2], seed = 0, status;
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) edit_and_save_for_ever(path, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &seed, sizeof seed), sizeof seed);
        nanosleep(&(struct timespec){0, 1000L * random_below(&random, 12000)}, NULL);
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        while (read(ends[0], &seed, sizeof seed) > 0) continue;
        close(ends[0]);

        open_bench(&bench, path);
        assert_between(bench.shown->course->level->objects[0].planet.hills.seed, seed, seed + 1);
        assert_int_equal(workbench_save(&bench, false, &error), SAVE_DONE);
        workbench_close(&bench);
    }
}

TEST(a_full_disk_keeps_the_old_file_and_says_so) {
    const char *path = new_level(starter());
    open_bench(&bench, path);
    struct rlimit old;
    getrlimit(RLIMIT_FSIZE, &old);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, old.rlim_max});
    set_par(5);
    SaveResult result = workbench_save(&bench, false, &error);
    setrlimit(RLIMIT_FSIZE, &old);

    assert_int_equal(result, SAVE_FAILED);
    assert_contains(error.message, "cannot write");
    assert_contains(bench.warning.message, "would not outlive a crash");
    assert_string_equal(read_text(path), starter());
    assert_true(workbench_unsaved(&bench));
    workbench_close(&bench);
}

TEST(a_change_from_outside_is_loaded_if_there_are_no_edits) {
    const char *path = new_level(starter());
    open_bench(&bench, path);
    write_text(path, "par: [");
    assert_false(workbench_reload(&bench, false));
    assert_int_equal(bench.file_faults.count, 1);
    assert_int_equal(workbench_save(&bench, false, &error), SAVE_CONFLICT);

    write_text(path, with_note(starter()));
    assert_true(workbench_reload(&bench, false));
    assert_int_equal(bench.file_faults.count, 0);
    assert_string_equal(bench.shown->text.data, with_note(starter()));
    assert_false(workbench_unsaved(&bench));
    workbench_close(&bench);
}

TEST(a_change_from_outside_is_never_overwritten_silently) {
    const char *path = new_level(starter());
    open_bench(&bench, path);
    const char *edited = arena_format(&arena, "%s", set_par(5));
    write_text(path, with_note(starter()));
    assert_int_equal(workbench_save(&bench, false, &error), SAVE_CONFLICT);

    workbench_close(&bench);
    open_bench(&bench, path);
    assert_int_equal(workbench_save(&bench, false, &error), SAVE_CONFLICT);
    assert_string_equal(read_text(path), with_note(starter()));
    assert_int_equal(workbench_save(&bench, true, &error), SAVE_DONE);
    assert_string_equal(read_text(path), edited);
    workbench_close(&bench);
}

TEST(giving_way_to_the_file_can_be_undone) {
    const char *path = new_level(starter());
    open_bench(&bench, path);
    const char *edited = arena_format(&arena, "%s", set_par(5));
    write_text(path, with_note(starter()));
    assert_true(workbench_reload(&bench, true));
    assert_string_equal(bench.shown->text.data, with_note(starter()));
    assert_true(workbench_undo(&bench));
    assert_string_equal(bench.shown->text.data, edited);
    workbench_close(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opening_and_saving_a_shipped_level_changes_no_byte),
        cmocka_unit_test(random_edits_undo_to_the_same_bytes_also_in_the_middle_of_a_drag),
        cmocka_unit_test(an_edit_with_a_fault_changes_nothing),
        cmocka_unit_test(unsaved_work_is_recovered_and_can_be_dropped),
        cmocka_unit_test(each_damaged_draft_is_set_aside),
        cmocka_unit_test(a_kill_during_a_save_or_between_saves_loses_nothing),
        cmocka_unit_test(a_full_disk_keeps_the_old_file_and_says_so),
        cmocka_unit_test(a_change_from_outside_is_loaded_if_there_are_no_edits),
        cmocka_unit_test(a_change_from_outside_is_never_overwritten_silently),
        cmocka_unit_test(giving_way_to_the_file_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
