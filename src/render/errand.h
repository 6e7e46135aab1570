/* Work in a few steps that another thread does, while its owner gets on with something else. */
#pragma once

#include "base/common.h"

#include <pthread.h>
#include <semaphore.h>

typedef void (*ErrandStep)(int number, void *context);

typedef struct Errand {
    ErrandStep step;
    void *context;
    int step_count, awaited;
    bool taken_back, has_thread;
    pthread_t thread;
    sem_t asked, stepped;
} Errand;

/* It must stay where it is until it is closed. */
void errand_open(Errand *errand, ErrandStep step, void *context);
void errand_close(Errand *errand);

/* Has the steps done in order, from 0. The owner must leave each one's data alone until it has
 * awaited that, and must await them all. */
void errand_send(Errand *errand, int step_count);

/* Returns with the next step done. If the other thread has not even begun, the owner takes the
 * errand back and does each step here, so that on a busy machine it waits for nobody's turn. */
void errand_await(Errand *errand);
