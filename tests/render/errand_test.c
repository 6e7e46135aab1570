#include "base/random.h"
#include "render/errand.h"
#include "support/test.h"

#include <sched.h>
#include <stdatomic.h>

enum { MOST_STEPS = 3 };

typedef struct Tally {
    atomic_int begun;
    int order[MOST_STEPS]; /* of each step, among all that were begun */
    pthread_t doers[MOST_STEPS];
} Tally;

static void count(int number, void *context) {
    Tally *tally = context;
    int order = tally->begun++;
    sched_yield();
    tally->order[number] = order;
    tally->doers[number] = pthread_self();
}

TEST(each_step_is_done_once_and_in_order_by_whichever_thread_gets_there_first) {
    Tally tally = {0};
    Errand errand;
    errand_open(&errand, count, &tally);
    Random random = {1};
    int done = 0;
    for (int round = 0; round < 300; round++) {
        int steps = 1 + random_below(&random, MOST_STEPS);
        bool patient = random_below(&random, 2);
        errand_send(&errand, steps);
        while (patient && tally.begun == done) sched_yield();
        for (int i = 0; i < steps; i++) {
            errand_await(&errand);
            assert_int_equal(tally.order[i], done++);
            assert_true(pthread_equal(tally.doers[i], tally.doers[0]));
        }
        if (patient) assert_false(pthread_equal(tally.doers[0], pthread_self()));
    }
    errand_close(&errand);
    assert_int_equal(tally.begun, done);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_done_once_and_in_order_by_whichever_thread_gets_there_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
