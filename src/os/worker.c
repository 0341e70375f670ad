/* Each job has a thread that first waits for the job before it and takes over its failure,
 * which keeps them in order with no queue and no lock. Without threads the same chain of jobs
 * waits for the loop to have time. */
#include "dino/os.h"

#include "thread.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct Task {
    struct Task *previous;
    JobStep *step;
    Job *job;
    void *data;
    Thread *thread;  /* NULL once it is joined */
    bool is_put_off; /* it never had one, and has not been run */
    bool failed;
    atomic_bool done;
    Message why;
} Task;

static void task_join(Task *task) {
    if (!task || !task->thread) return;
    thread_join(task->thread);
    task->thread = NULL;
}

/* Waits for a task, if there is one, and frees it. */
static bool task_collect(Task *task, Message *why) {
    task_join(task);
    bool failed = task && task->failed;
    if (failed) *why = task->why;
    free(task);
    return !failed;
}

static void task_run(void *argument) {
    Task *task = argument;
    Message why;
    task->failed = !task_collect(task->previous, &task->why);
    task->previous = NULL;
    while (task->step && task->step(task->data)) {
    }
    if (!task->job(task->data, &why)) {
        task->failed = true;
        task->why = why;
    }
    task->done = true;
}

void os_work_in_steps(Worker *worker, JobStep *step, Job *job, void *data) {
    Task *task = malloc(sizeof *task);
    if (!task) {
        os_work_settle(worker);
        while (step && step(data)) {
        }
        job(data, &(Message){{0}});
        return;
    }
    *task = (Task){worker->last, step, job, data, .is_put_off = !os_abilities().threads};
    worker->last = task;
    if (task->is_put_off) return;
    task->thread = thread_start(task_run, task);
    if (!task->thread) task_run(task);
}

void os_work(Worker *worker, Job *job, void *data) {
    os_work_in_steps(worker, NULL, job, data);
    if (worker->last && worker->last->is_put_off) os_work_settle(worker);
}

bool os_work_step(Worker *worker) {
    Task *task = worker->last;
    if (!task || !task->is_put_off) return false;
    while (task->previous && task->previous->is_put_off)
        task = task->previous;
    if (task->step && task->step(task->data)) return true;
    task->step = NULL;
    task->is_put_off = false;
    task_run(task);
    return true;
}

bool os_work_is_busy(const Worker *worker) {
    return worker->last && !worker->last->done;
}

void os_work_settle(Worker *worker) {
    while (os_work_step(worker)) {
    }
    task_join(worker->last);
}

bool os_work_wait(Worker *worker, Message *why) {
    os_work_settle(worker);
    Task *last = worker->last;
    worker->last = NULL;
    return task_collect(last, why);
}

bool os_work_poll(Worker *worker, Message *why) {
    return os_work_is_busy(worker) || os_work_wait(worker, why);
}
