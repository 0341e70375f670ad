#include "../thread.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

static unsigned __stdcall begin(void *started) {
    Thread *thread = started;
    thread->run(thread->argument);
    return 0;
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    Thread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (Thread){.run = run, .argument = argument};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, begin, thread, 0, NULL);
    if (thread->handle) return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}
