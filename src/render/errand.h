/* A job that another thread does, again and again, while its owner gets on with something else. */
#pragma once

#include "base/common.h"

#include <pthread.h>
#include <semaphore.h>

typedef struct Errand {
    void (*job)(void *context);
    void *context;
    pthread_t thread;
    sem_t asked, done;
    bool has_thread, sent, closing;
} Errand;

/* It must stay where it is until it is closed. */
void errand_open(Errand *errand, void (*job)(void *context), void *context);
void errand_close(Errand *errand);

/* Lets the other thread begin. Until errand_finish, the owner must leave the job's data alone. */
void errand_send(Errand *errand);

/* Returns with the job done once. It is done here unless it was sent and has been begun, so on a
 * busy machine nobody waits for a thread to get its turn. */
void errand_finish(Errand *errand);
