/* Each job has a thread that first waits for the job before it and takes over its failure,
 * which keeps them in order with no queue and no lock. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "dino/os.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct Task {
    struct Task *previous;
    Job *job;
    void *data;
    pthread_t thread;
    bool joinable, failed;
    atomic_bool done;
    Message why;
} Task;

static void task_join(Task *task) {
    if (!task || !task->joinable) return;
    pthread_join(task->thread, NULL);
    task->joinable = false;
}

/* Waits for a task, if there is one, and frees it. */
static bool task_collect(Task *task, Message *why) {
    task_join(task);
    bool failed = task && task->failed;
    if (failed) *why = task->why;
    free(task);
    return !failed;
}

static void *task_run(void *argument) {
    Task *task = argument;
    Message why;
    task->failed = !task_collect(task->previous, &task->why);
    if (!task->job(task->data, &why)) {
        task->failed = true;
        task->why = why;
    }
    task->done = true;
    return NULL;
}

void os_work(Worker *worker, Job *job, void *data) {
    Task *task = malloc(sizeof *task);
    if (!task) {
        os_work_settle(worker);
        job(data, &(Message){{0}});
        return;
    }
    *task = (Task){.previous = worker->last, .job = job, .data = data};
    worker->last = task;

    /* The thread takes no signals, so that SIGTERM always wakes the main loop. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    task->joinable = pthread_create(&task->thread, NULL, task_run, task) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!task->joinable) task_run(task);
}

bool os_work_is_busy(const Worker *worker) {
    return worker->last && !worker->last->done;
}

void os_work_settle(Worker *worker) {
    task_join(worker->last);
}

bool os_work_wait(Worker *worker, Message *why) {
    Task *last = worker->last;
    worker->last = NULL;
    return task_collect(last, why);
}

bool os_work_poll(Worker *worker, Message *why) {
    return os_work_is_busy(worker) || os_work_wait(worker, why);
}
