#include "level/text.h"
#include "support/test.h"

static void assert_letters(const char *text, const int *letters) {
    while (*letters) assert_int_equal(text_take_letter(&text), *letters++);
    assert_string_equal(text, "");
}

TEST(characters_of_every_length_are_taken_whole) {
    assert_letters("aé月🥏", (int[]){'a', 0xE9, 0x6708, 0x1F94F, 0});
}

TEST(a_broken_character_takes_no_sound_one_with_it) {
    assert_letters("a\xB0z", (int[]){'a', NONE, 'z', 0});
    assert_letters("\xE9\xE9z\xE6\x9C", (int[]){NONE, NONE, 'z', NONE, 0});
}

TEST(overlong_forms_and_surrogates_are_broken) {
    assert_letters("\xC0\x9B\xE0\x80\x9B\xED\xA0\x80", (int[]){NONE, NONE, NONE, 0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_of_every_length_are_taken_whole),
        cmocka_unit_test(a_broken_character_takes_no_sound_one_with_it),
        cmocka_unit_test(overlong_forms_and_surrogates_are_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
