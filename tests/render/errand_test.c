#include "base/random.h"
#include "render/errand.h"
#include "support/test.h"

#include <sched.h>
#include <stdatomic.h>

typedef struct Tally {
    atomic_int begun;
    int done;
    pthread_t doer;
} Tally;

static void count(void *context) {
    Tally *tally = context;
    tally->begun++;
    sched_yield();
    tally->doer = pthread_self();
    tally->done++;
}

TEST(each_finish_does_the_job_exactly_once_whoever_gets_to_it_first) {
    Tally tally = {0};
    Errand errand;
    errand_open(&errand, count, &tally);
    Random random = {1};
    for (int round = 1; round <= 300; round++) {
        int way = random_below(&random, 3);
        if (way > 0) errand_send(&errand);
        while (way == 2 && tally.begun < round) sched_yield();
        errand_finish(&errand);
        assert_int_equal(tally.done, round);
        if (way != 1) assert_int_equal(pthread_equal(tally.doer, pthread_self()) != 0, way == 0);
    }
    errand_close(&errand);
    assert_int_equal(tally.done, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_finish_does_the_job_exactly_once_whoever_gets_to_it_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
