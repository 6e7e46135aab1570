/* Files of each released format, which every later build must open whole. Never edit those in
 * format-N/. The replays are in replay/format-1/, and their levels use every kind of object. */
#include "base/file.h"
#include "game/hole.h"
#include "game/library.h"
#include "game/progress.h"
#include "game/settings.h"
#include "replay/run.h"
#include "scene/scene.h"
#include "support/test.h"

#define FORMAT_1 TESTS_FOLDER "/game/format-1/"
#define FORMAT_2 TESTS_FOLDER "/game/format-2/"

static Arena arena;
static Error error;

static Bytes text_of(const char *path) {
    Bytes text;
    assert_true(file_read(&arena, path, MAX_LEVEL_BYTES, &text, &error));
    return text;
}

TEST(settings_of_format_1_open_whole) {
    Settings settings;
    assert_true(settings_parse(text_of(FORMAT_1 "settings.yaml"), &settings, &error));
    const InputSettings *input = &settings.input;
    assert_true(input->power_assist && input->invert_x && input->invert_y && !input->rumble);
    assert_true(input->mouse_speed == 2 && input->stick_speed == 0.5F &&
                input->dead_zone == 0.375F);
    assert_true(settings.fullscreen && settings.reduced_motion && !settings.vertical_sync);
    assert_true(!settings.fly_over && !settings.show_controls && settings.text_size == 1.25F);
    assert_true(settings.width == 1600 && settings.height == 900);
    assert_true(settings.volumes.master == 0.75F && settings.volumes.effects == 0.5F &&
                settings.volumes.music == 0.25F);
    assert_int_equal(settings.guideline, GUIDELINE_FLIGHT);
    assert_int_equal(settings.ghosts, GHOSTS_BOTH);
    assert_int_equal(settings.quality, QUALITY_MEDIUM + 1);
    const Bindings *bindings = &input->bindings;
    assert_int_equal(bindings_find(bindings, (Control){CONTROL_KEY, SDL_SCANCODE_J}), ACTION_JUMP);
    assert_int_equal(bindings_find(bindings, (Control){CONTROL_MOUSE, SDL_BUTTON_RIGHT}),
                     ACTION_THROW);
    assert_int_equal(
        bindings_find(bindings, (Control){CONTROL_AXIS_PLUS, SDL_CONTROLLER_AXIS_LEFTX}),
        ACTION_HAND);
}

TEST(progress_of_format_1_still_belongs_to_its_hole) {
    Progress progress;
    assert_true(progress_parse(&arena, text_of(FORMAT_1 "progress.yaml"), &progress, &error));
    Library library = library_scan(&arena, path_of_data(&arena, "levels"), FORMAT_1 "no-levels");
    Record record = progress_find(&progress, library.courses[0].holes[0].key);
    assert_true(record.best.strokes == 3 && record.best.clock == 2400 && record.stars == 5);
    assert_int_equal(record.medal, MEDAL_SILVER);
}

TEST(progress_of_format_2_still_belongs_to_its_version_of_a_hole) {
    Progress progress;
    assert_true(progress_parse(&arena, text_of(FORMAT_2 "progress.yaml"), &progress, &error));
    /* The id depends on where the file is, and this copy of it is nowhere. */
    RecordKey key = hole_key(&arena, "/nowhere/pond-hop.yaml", text_of(FORMAT_1 "level.yaml"));
    Record record = progress_find(&progress, key);
    assert_true(record.best.strokes == 2 && record.best.clock == 1500 && record.stars == 1);
    assert_int_equal(record.medal, MEDAL_GOLD);
}

TEST(a_level_of_format_1_opens_whole) {
    const Course *course = run_load_level(&arena, FORMAT_1 "level.yaml", stderr);
    assert_non_null(course);
    assert_string_equal(course->level->name, "Pond Hop");
    assert_true(course->water_count == 1 && course->solid_count == 2 && course->level->par == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_of_format_1_open_whole),
        cmocka_unit_test(progress_of_format_1_still_belongs_to_its_hole),
        cmocka_unit_test(progress_of_format_2_still_belongs_to_its_version_of_a_hole),
        cmocka_unit_test(a_level_of_format_1_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
