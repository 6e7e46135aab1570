#include "base/random.h"
#include "solver/queue.h"
#include "support/test.h"

TEST(entries_come_out_by_cost_and_then_by_number) {
    Arena arena = {0};
    Queue queue = {&arena};
    Random random = {1};
    int popped = 0;
    QueueEntry entry;
    for (int i = 0; i < 1000; i++) {
        queue_push(&queue, (float)random_below(&random, 50), i);
        if (i % 3 == 0) popped += queue_pop(&queue, &entry);
    }
    for (QueueEntry last = {-1}; queue_pop(&queue, &entry); last = entry, popped++) {
        assert_true(entry.cost > last.cost || (entry.cost == last.cost && entry.item > last.item));
    }
    assert_int_equal(popped, 1000);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_come_out_by_cost_and_then_by_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
