#include "base/arena.h"
#include "base/random.h"
#include "support/test.h"

#include <string.h>

static bool all_are(const char *bytes, size_t size, char value) {
    for (size_t i = 0; i < size; i++) {
        if (bytes[i] != value) return false;
    }
    return true;
}

TEST(the_size_counts_small_and_mapped_blocks_alike) {
    Arena arena = {0};
    ARENA_NEW(&arena, char, 1000);
    ARENA_NEW(&arena, char, 4000000);
    assert_between(arena_size(&arena), 4001000, 4100000);
    arena_free(&arena);
    assert_int_equal(arena_size(&arena), 0);
}

TEST(allocations_are_zeroed_aligned_and_apart) {
    enum { COUNT = 120 };
    Arena arena = {0};
    Random random = {1};
    char *pieces[COUNT];
    size_t sizes[COUNT];
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < COUNT; i++) {
            sizes[i] = (size_t)random_below(&random, 1 << random_below(&random, 21));
            pieces[i] = ARENA_NEW(&arena, char, sizes[i]);
            assert_int_equal((uintptr_t)pieces[i] % 32, 0);
            assert_true(all_are(pieces[i], sizes[i], 0));
            memset(pieces[i], i + 1, sizes[i]);
        }
        for (int i = 0; i < COUNT; i++) assert_true(all_are(pieces[i], sizes[i], (char)(i + 1)));
        arena_free(&arena);
    }
}

TEST(lists_that_grow_side_by_side_keep_their_items) {
    Arena arena = {0};
    int *rising = NULL, *falling = NULL, count = 0, falling_count = 0;
    for (int i = 0; i < 50000; i++) {
        int *item = ARENA_PUSH(&arena, rising, count);
        assert_int_equal(*item, 0);
        *item = i;
        *ARENA_PUSH(&arena, falling, falling_count) = -i;
    }
    assert_int_equal(count, 50000);
    for (int i = 0; i < count; i++) assert_true(rising[i] == i && falling[i] == -i);
    arena_free(&arena);
}

TEST(copied_and_formatted_text_ends_in_a_zero) {
    Arena arena = {0};
    assert_string_equal(arena_copy(&arena, "basket", 4), "bask");
    assert_string_equal(arena_copy(&arena, NULL, 0), "");
    assert_string_equal(arena_format(&arena, "par %d", 3), "par 3");
    assert_int_equal(strlen(arena_format(&arena, "%200000d", 1)), 200000);
    arena_free(&arena);
}

TEST(an_arena_can_lie_in_its_own_memory) {
    for (size_t size = sizeof(Arena); size < 4000000; size *= 16) {
        Arena first = {0};
        Arena *arena = arena_allocate(&first, 1, size);
        *arena = first;
        assert_string_equal(arena_format(arena, "%d", 7), "7");
        arena_free(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_counts_small_and_mapped_blocks_alike),
        cmocka_unit_test(allocations_are_zeroed_aligned_and_apart),
        cmocka_unit_test(lists_that_grow_side_by_side_keep_their_items),
        cmocka_unit_test(copied_and_formatted_text_ends_in_a_zero),
        cmocka_unit_test(an_arena_can_lie_in_its_own_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
