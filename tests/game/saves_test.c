#include "base/file.h"
#include "base/random.h"
#include "game/progress.h"
#include "game/settings.h"
#include "support/scratch.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static Arena arena;
static Error error;

static SaveFile file_with(const char *name, const char *text) {
    if (text) assert_true(file_write(scratch_path(name), bytes_of(text), &error));
    return (SaveFile){scratch_path(name)};
}

static const char *contents_of(const char *name) {
    Bytes text;
    assert_true(file_read(&arena, scratch_path(name), 1 << 20, &text, &error));
    return text.data;
}

TEST(with_no_file_the_settings_are_the_usual_ones) {
    SaveFile file = file_with("absent.yaml", NULL);
    Settings settings;
    assert_true(settings_load(&file, &settings, &error));
    InputSettings usual = input_default_settings();
    assert_memory_equal(&settings.input.bindings, &usual.bindings, sizeof usual.bindings);
    assert_near(settings.input.dead_zone, usual.dead_zone, 0);
    assert_true(settings.vertical_sync && settings.input.rumble && !settings.input.power_assist);
    assert_int_equal(settings.guideline, GUIDELINE_PARABOLA);
    assert_false(file_exists(file.path));
}

static Control random_control(Random *random) {
    Control control;
    do {
        control.kind = (ControlKind)(CONTROL_KEY + random_below(random, CONTROL_AXIS_MINUS));
        control.code = random_below(random, control.kind == CONTROL_KEY ? 110 : 8);
    } while (!control_is_known(control));
    return control;
}

TEST(any_bindings_survive_a_save) {
    SaveFile file = file_with("bindings.yaml", NULL);
    Settings settings, loaded;
    Random random = {5};
    assert_true(settings_load(&file, &settings, &error));
    settings.volumes.music = 0.35F;
    for (int round = 0; round < 12; round++) {
        for (int i = 0; i < 9; i++) {
            Action action = (Action)random_below(&random, ACTION_COUNT);
            bindings_assign(&settings.input.bindings, action, random_control(&random));
        }
        assert_true(settings_store(&file, &settings, &error));
        assert_true(settings_load(&file, &loaded, &error));
        assert_memory_equal(&loaded.input.bindings, &settings.input.bindings, sizeof(Bindings));
        assert_near(loaded.volumes.music, 0.35F, 0);
    }
}

TEST(a_file_saved_by_hand_with_a_mark_crlf_and_capitals_reads_the_same) {
    Settings settings;
    assert_true(settings_parse(bytes_of("\xEF\xBB\xBF"
                                        "Format: 1\r\nGUIDELINE: Flight\r\n"
                                        "bindings: [{action: Jump, device: Keyboard, control: j}]"),
                               &settings, &error));
    assert_int_equal(settings.guideline, GUIDELINE_FLIGHT);
    assert_int_equal(settings.input.bindings.controls[ACTION_JUMP][DEVICE_KEYBOARD].code,
                     SDL_SCANCODE_J);
}

TEST(a_fault_in_the_settings_is_named) {
    Settings settings;
    assert_false(settings_parse(bytes_of("format: 1\nvolume: 7\n"), &settings, &error));
    assert_contains(error.message, "line 2");
    assert_near(settings.volumes.master, 1, 0);
    assert_false(
        settings_parse(bytes_of("format: 1\nbindings: [{action: fly, device: pad, control: a}]"),
                       &settings, &error));
    assert_contains(error.message, "'fly'");
}

TEST(damaged_and_newer_saves_are_each_set_aside_and_never_overwritten) {
    const char *texts[] = {"format: 1\nrecords: [{id: a, stro", "format: 3\nrecords: []\n", ""};
    const char *copies[] = {"hurt.yaml.damaged", "hurt.yaml.damaged-2", "hurt.yaml.damaged-3"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        SaveFile file = file_with("hurt.yaml", texts[i]);
        Progress progress;
        assert_false(progress_load(&file, &arena, &progress, &error));
        assert_contains(error.message, copies[i]);
        assert_int_equal(progress.record_count, 0);
        assert_true(progress_store(&file, &arena, &progress, &error));
    }
    for (int i = 0; i < COUNT_OF(texts); i++) assert_string_equal(contents_of(copies[i]), texts[i]);
}

TEST(a_full_disk_keeps_the_old_save_and_says_so_and_the_next_save_has_everything) {
    static const char OLD[] = "format: 1\nrecords: [{id: old, strokes: 3, ticks: 900}]\n";
    SaveFile file = file_with("full.yaml", OLD);
    Progress progress;
    assert_true(progress_load(&file, &arena, &progress, &error));
    progress_add(&progress, &arena, (Record){{"new"}, {2, 500}});

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    bool stored = progress_store(&file, &arena, &progress, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(stored);
    assert_contains(error.message, "full.yaml");
    assert_string_equal(contents_of("full.yaml"), OLD);

    assert_true(progress_store(&file, &arena, &progress, &error));
    assert_true(progress_load(&file, &arena, &progress, &error));
    assert_int_equal(progress.record_count, 2);
}

TEST(two_games_at_once_keep_the_best_of_each_others_progress) {
    SaveFile file = file_with("shared.yaml", NULL);
    Progress first, second;
    assert_true(progress_load(&file, &arena, &first, &error) &&
                progress_load(&file, &arena, &second, &error));
    progress_add(&first, &arena, (Record){{"hole"}, {3, 900}, INT32_MIN, MEDAL_SILVER});
    progress_add(&second, &arena, (Record){{"hole"}, {4, 400}, 1, MEDAL_BRONZE});
    assert_true(progress_store(&file, &arena, &first, &error) &&
                progress_store(&file, &arena, &second, &error));
    assert_true(progress_load(&file, &arena, &first, &error));
    Record record = progress_find(&first, (RecordKey){"hole"});
    assert_int_equal(record.best.strokes, 3);
    assert_int_equal(record.best.clock, 900);
    assert_int_equal((uint32_t)record.stars, 0x80000001);
    assert_int_equal(record.medal, MEDAL_SILVER);
}

TEST(each_version_of_a_hole_keeps_its_own_record_and_one_of_format_1_joins_the_first) {
    SaveFile file =
        file_with("versions.yaml", "format: 1\nrecords: [{id: mine, strokes: 2, stars: 4}]");
    const RecordKey before = {"mine", 7}, after = {"mine", 8};
    Progress progress;
    assert_true(progress_load(&file, &arena, &progress, &error));
    assert_int_equal(progress_find(&progress, before).best.strokes, 2);
    progress_add(&progress, &arena, (Record){before, {3, 900}, 1});
    assert_int_equal(progress_find(&progress, after).best.strokes, 0);
    progress_add(&progress, &arena, (Record){after, {5, 900}, 2});

    assert_true(progress_store(&file, &arena, &progress, &error));
    assert_true(progress_load(&file, &arena, &progress, &error));
    Record first = progress_find(&progress, before), second = progress_find(&progress, after);
    assert_true(first.best.strokes == 2 && first.stars == 5);
    assert_true(second.best.strokes == 5 && second.stars == 2);
}

TEST(progress_that_would_be_too_large_to_read_again_is_not_saved) {
    static const char OLD[] = "format: 1\nrecords: [{id: old, strokes: 3}]\n";
    SaveFile file = file_with("large.yaml", OLD);
    Progress progress = {0};
    for (int i = 0; i < 5000; i++) {
        Record *record = ARENA_PUSH(&arena, progress.records, progress.record_count);
        record->key.id = arena_format(&arena, "%0200d", i);
    }
    assert_false(progress_store(&file, &arena, &progress, &error));
    assert_contains(error.message, "large.yaml is full");
    assert_string_equal(contents_of("large.yaml"), OLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_file_the_settings_are_the_usual_ones),
        cmocka_unit_test(any_bindings_survive_a_save),
        cmocka_unit_test(a_file_saved_by_hand_with_a_mark_crlf_and_capitals_reads_the_same),
        cmocka_unit_test(a_fault_in_the_settings_is_named),
        cmocka_unit_test(damaged_and_newer_saves_are_each_set_aside_and_never_overwritten),
        cmocka_unit_test(
            a_full_disk_keeps_the_old_save_and_says_so_and_the_next_save_has_everything),
        cmocka_unit_test(two_games_at_once_keep_the_best_of_each_others_progress),
        cmocka_unit_test(
            each_version_of_a_hole_keeps_its_own_record_and_one_of_format_1_joins_the_first),
        cmocka_unit_test(progress_that_would_be_too_large_to_read_again_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
