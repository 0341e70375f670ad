/* What worker.c needs of each system. */
#pragma once

typedef struct Thread Thread;

/* NULL, with nothing run, if there is no thread to be had. */
Thread *thread_start(void (*run)(void *argument), void *argument);

/* Waits for its end, and frees it. */
void thread_join(Thread *thread);
