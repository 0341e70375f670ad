#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "../thread.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

struct Thread {
    pthread_t id;
    void (*run)(void *argument);
    void *argument;
};

static void *begin(void *started) {
    Thread *thread = started;
    thread->run(thread->argument);
    return NULL;
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    Thread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (Thread){.run = run, .argument = argument};

    /* The thread takes no signals, so that SIGTERM always wakes the main loop. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&thread->id, NULL, begin, thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error == 0) return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}
