#include "render/errand.h"

/* A signal may break the wait. */
static void await(sem_t *semaphore) {
    while (sem_wait(semaphore) != 0) continue;
}

static void *serve(void *context) {
    Errand *errand = context;
    for (await(&errand->asked); !errand->closing; await(&errand->asked)) {
        errand->job(errand->context);
        sem_post(&errand->done);
    }
    return NULL;
}

void errand_open(Errand *errand, void (*job)(void *context), void *context) {
    *errand = (Errand){job, context};
    sem_init(&errand->asked, 0, 0);
    sem_init(&errand->done, 0, 0);
    errand->has_thread = pthread_create(&errand->thread, NULL, serve, errand) == 0;
}

void errand_close(Errand *errand) {
    assert(!errand->sent);
    errand->closing = true;
    sem_post(&errand->asked);
    if (errand->has_thread) pthread_join(errand->thread, NULL);
    sem_destroy(&errand->asked);
    sem_destroy(&errand->done);
}

void errand_send(Errand *errand) {
    assert(!errand->sent);
    errand->sent = true;
    sem_post(&errand->asked);
}

void errand_finish(Errand *errand) {
    bool begun = errand->sent && sem_trywait(&errand->asked) != 0;
    if (begun) await(&errand->done);
    if (!begun) errand->job(errand->context);
    errand->sent = false;
}
