#include "base/file.h"
#include "game/hole.h"
#include "game/library.h"
#include "support/fixture.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Arena arena;

static void put(const char *name, const char *text) {
    Error error;
    assert_true(folder_make(path_beside(&arena, scratch_path(name), "."), &error));
    assert_true(file_write(scratch_path(name), (Bytes){text, strlen(text)}, &error));
}

TEST(folders_are_courses_and_loose_levels_come_last) {
    const char *level = "format: 1\nname: Café\npar: 3\n" SMOOTH_HOLE;
    put("own/b/course.txt", "\xEF\xBB\xBFÎles\r\nA line about it");
    put("own/b/02-second.YAML", level);
    put("own/b/01-broken.yaml", "par: [");
    put("own/b/01-broken.replay", "");
    put("own/empty/notes.txt", "");
    put("mine/Trick shots/one.yaml", level);
    put("mine/loose.yaml", level);
    Library library = library_scan(&arena, scratch_path("own"), scratch_path("mine"));

    assert_int_equal(library.count, 3);
    const CourseEntry *own = &library.courses[0];
    assert_string_equal(own->name, "Îles");
    assert_string_equal(own->about, "A line about it");
    assert_int_equal(own->hole_count, 2);
    assert_string_equal(own->holes[0].name, "01-broken.yaml");
    assert_int_equal(own->holes[0].par, 0);
    assert_string_equal(own->holes[1].name, "Café");
    assert_string_equal(library.courses[1].name, "Trick shots");
    assert_true(library.courses[2].loose);
    assert_int_equal(library.courses[2].hole_count, 1);
}

TEST(a_pipe_or_a_link_in_a_course_is_left_unread) {
    put("shared/odd/one.yaml", "");
    put("private.txt", "A secret");
    assert_int_equal(mkfifo(scratch_path("shared/odd/two.yaml"), 0600), 0);
    assert_int_equal(symlink(scratch_path("private.txt"), scratch_path("shared/odd/course.txt")),
                     0);
    assert_int_equal(symlink(scratch_path("private.txt"), scratch_path("shared/odd/three.yaml")),
                     0);
    put("mine.yaml", "");
    assert_int_equal(symlink(scratch_path("mine.yaml"), scratch_path("shared/mine.yaml")), 0);
    Library library = library_scan(&arena, scratch_path("none"), scratch_path("shared"));
    assert_int_equal(library.courses[1].hole_count, 1); /* the player's own link */
    assert_string_equal(library.courses[0].name, "odd");
    assert_int_equal(library.courses[0].hole_count, 1);
}

TEST(an_id_is_plain_and_tells_files_of_one_name_apart) {
    put("a/tröu \xff.yaml", "");
    put("b/tröu \xff.yaml", "");
    const char *id = hole_id(&arena, scratch_path("a/tröu \xff.yaml"));
    assert_int_equal(strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-"), strlen(id));
    assert_string_not_equal(id, hole_id(&arena, scratch_path("b/tröu \xff.yaml")));
    assert_string_equal(id, hole_id(&arena, scratch_path("b/../a/tröu \xff.yaml")));
}

TEST(a_shipped_holes_key_depends_neither_on_where_the_game_is_nor_on_its_release) {
    Library library = library_scan(&arena, path_of_data(&arena, "levels"), scratch_path("none"));
    const HoleEntry *first = &library.courses[0].holes[0];
    const char *stem = path_with_extension(&arena, path_name(first->path), "");
    assert_string_equal(first->key.id, arena_format(&arena, "1-meadow-%s", stem));
    assert_int_equal(first->key.version, ANY_VERSION);
    assert_int_equal(library.courses[0].key.version, ANY_VERSION);
}

#define EDITED_HOLE "format: 1\nname: Mine\npar: 3\n" SMOOTH_HOLE

static CourseEntry course_with(const char *level) {
    put("edited/hole.yaml", level);
    return library_scan(&arena, scratch_path("none"), scratch_path("edited")).courses[0];
}

TEST(an_edit_makes_another_hole_and_another_round_unless_it_is_only_of_the_wording) {
    CourseEntry first = course_with(EDITED_HOLE);
    CourseEntry reworded = course_with("\xEF\xBB\xBF# A note\r\nformat: 1\r\nName: Ours\r\n"
                                       "about: Easy\r\npar:   3\r\n" SMOOTH_HOLE);
    assert_int_equal(reworded.holes[0].key.version, first.holes[0].key.version);
    assert_int_equal(reworded.key.version, first.key.version);

    CourseEntry edited = course_with(EDITED_HOLE "trees: [{lat: 0, lon: 30}]\n");
    assert_int_equal(edited.holes[0].par, 3);
    assert_string_equal(edited.holes[0].key.id, first.holes[0].key.id);
    assert_int_not_equal(edited.holes[0].key.version, first.holes[0].key.version);
    assert_int_not_equal(edited.key.version, first.key.version);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_are_courses_and_loose_levels_come_last),
        cmocka_unit_test(a_pipe_or_a_link_in_a_course_is_left_unread),
        cmocka_unit_test(an_id_is_plain_and_tells_files_of_one_name_apart),
        cmocka_unit_test(
            a_shipped_holes_key_depends_neither_on_where_the_game_is_nor_on_its_release),
        cmocka_unit_test(
            an_edit_makes_another_hole_and_another_round_unless_it_is_only_of_the_wording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
