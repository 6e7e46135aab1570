#include "render/errand.h"

/* A signal may break the wait. */
static void take(sem_t *semaphore) {
    while (sem_wait(semaphore) != 0) continue;
}

/* An errand of no steps ends the thread. */
static void *serve(void *context) {
    Errand *errand = context;
    for (int count = 1; count > 0;) {
        take(&errand->asked);
        count = errand->step_count;
        for (int number = 0; number < count; number++) {
            errand->step(number, errand->context);
            sem_post(&errand->stepped);
        }
    }
    return NULL;
}

void errand_open(Errand *errand, ErrandStep step, void *context) {
    *errand = (Errand){step, context};
    sem_init(&errand->asked, 0, 0);
    sem_init(&errand->stepped, 0, 0);
    errand->has_thread = pthread_create(&errand->thread, NULL, serve, errand) == 0;
}

static void ask(Errand *errand, int step_count) {
    assert(errand->awaited == errand->step_count);
    errand->step_count = step_count;
    errand->awaited = 0;
    sem_post(&errand->asked);
}

void errand_close(Errand *errand) {
    ask(errand, 0);
    if (errand->has_thread) pthread_join(errand->thread, NULL);
    sem_destroy(&errand->asked);
    sem_destroy(&errand->stepped);
}

void errand_send(Errand *errand, int step_count) {
    assert(step_count > 0);
    ask(errand, step_count);
}

void errand_await(Errand *errand) {
    assert(errand->awaited < errand->step_count);
    if (errand->awaited == 0) errand->taken_back = sem_trywait(&errand->asked) == 0;
    if (errand->taken_back) {
        errand->step(errand->awaited, errand->context);
    } else {
        take(&errand->stepped);
    }
    errand->awaited++;
}
