#include "solver/crew.h"

#include <time.h>
#include <unistd.h>

static const double REPORT_SECONDS = 0.1;

typedef struct Job {
    Crew *crew;
    void (*work)(void *context, int number);
    void *context;
    int count;
    atomic_int next;

    pthread_mutex_t lock;
    pthread_cond_t finished;
    int finished_threads;
} Job;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void crew_start(Crew *crew, SolverSettings settings) {
    if (settings.threads == 0) settings.threads = (int)sysconf(_SC_NPROCESSORS_ONLN);
    settings.threads = int_clamp(settings.threads, 1, MAX_SOLVER_THREADS);
    *crew = (Crew){.settings = settings,
                   .foreman = pthread_self(),
                   .progress.attempt = 1,
                   .started = now(),
                   .verdict = SOLVER_FOUND_NO_WAY};
    crew->next_report = crew->started;
}

void crew_stop(Crew *crew, SolverVerdict cause) {
    int running = SOLVER_FOUND_NO_WAY;
    atomic_compare_exchange_strong(&crew->verdict, &running, (int)cause);
}

static void supervise(Crew *crew) {
    const SolverSettings *settings = &crew->settings;
    double time = now();
    crew->progress.seconds = time - crew->started;
    crew->progress.throws = crew->throws;
    if (settings->time_limit > 0 && crew->progress.seconds > settings->time_limit) {
        crew_stop(crew, SOLVER_OUT_OF_TIME);
    }
    if (time < crew->next_report) return;
    crew->next_report = time + REPORT_SECONDS;
    if (settings->on_progress && !settings->on_progress(settings->context, &crew->progress)) {
        crew_stop(crew, SOLVER_CANCELLED);
    }
}

bool crew_stopped(Crew *crew) {
    if (pthread_equal(pthread_self(), crew->foreman)) supervise(crew);
    return atomic_load_explicit(&crew->verdict, memory_order_relaxed) != SOLVER_FOUND_NO_WAY;
}

static void *labour(void *context) {
    Job *job = context;
    for (int number = job->next++; number < job->count && !crew_stopped(job->crew);
         number = job->next++) {
        job->work(job->context, number);
    }
    pthread_mutex_lock(&job->lock);
    job->finished_threads++;
    pthread_cond_signal(&job->finished);
    pthread_mutex_unlock(&job->lock);
    return NULL;
}

static void supervise_until_finished(Job *job, int threads) {
    pthread_mutex_lock(&job->lock);
    while (job->finished_threads < threads) {
        double due = job->crew->next_report;
        time_t seconds = (time_t)due;
        struct timespec deadline = {seconds, (long)((due - (double)seconds) * 1e9)};
        pthread_cond_timedwait(&job->finished, &job->lock, &deadline);
        supervise(job->crew);
    }
    pthread_mutex_unlock(&job->lock);
}

void crew_share(Crew *crew, int count, void (*work)(void *context, int number), void *context) {
    Job job = {crew, work, context, count, .lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&job.finished, &attributes);
    pthread_condattr_destroy(&attributes);

    pthread_t threads[MAX_SOLVER_THREADS];
    int wanted = int_min(crew->settings.threads, count);
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, labour, &job) == 0)
        started++;
    if (started == 0) labour(&job); /* the system has no thread to spare */

    supervise_until_finished(&job, started);
    for (int i = 0; i < started; i++) pthread_join(threads[i], NULL);
    pthread_cond_destroy(&job.finished);
}
