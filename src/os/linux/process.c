/* The clock, memory, standard input and signals. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "dino/os.h"

#include <glob.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

void os_put_away(const unsigned char *start, const unsigned char *end) {
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    size_t before = -(uintptr_t)start % page, after = (uintptr_t)end % page;
    size_t size = (size_t)(end - start);
    if (size > before + after)
        madvise((void *)(start + before), size - before - after, MADV_DONTNEED);
}

static int64_t clock_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

int64_t os_now_ns(void) {
    return clock_ns(CLOCK_BOOTTIME);
}

int64_t os_date_s(void) {
    return time(NULL);
}

int os_day_of(int64_t date_s) {
    struct tm utc = {0};
    gmtime_r(&(time_t){date_s}, &utc);
    return (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
}

uint64_t os_random(void) {
    return hash_add(hash_add(HASH_START, clock_ns(CLOCK_REALTIME)), getpid());
}

int os_read_input(char *buffer, int room) {
    return (int)read(STDIN_FILENO, buffer, (size_t)room);
}

void os_start(int *argc, char ***argv) { // NOLINT(readability-non-const-parameter)
    (void)argc, (void)argv;
    /* Left alone, glibc raises this as large blocks are freed, and then keeps their memory. */
    mallopt(M_MMAP_THRESHOLD, 65536);
    signal(SIGXFSZ, SIG_IGN);
}

void os_show_error(const char *text) {
    fprintf(stderr, "dino-runner: %s\n", text);
}

static void terminate(int signal_number) {
    (void)signal_number;
    raise(SIGTERM);
}

/* A signal that the parent ignores, as nohup(1) does, stays ignored. */
static void treat_as_sigterm(int signal_number, int flags) {
    struct sigaction old;
    if (sigaction(signal_number, NULL, &old) == 0 && old.sa_handler != SIG_IGN)
        sigaction(signal_number, &(struct sigaction){.sa_handler = terminate, .sa_flags = flags},
                  NULL);
}

void os_route_to_sigterm(void) {
    treat_as_sigterm(SIGHUP, 0);
    treat_as_sigterm(SIGQUIT, SA_RESETHAND); /* the second one still ends a program that hangs */
    signal(SIGPIPE, SIG_IGN);
}

static volatile sig_atomic_t stop_asked;

static void ask_to_stop(int signal_number) {
    stop_asked = signal_number;
}

/* SIGTERM often comes more than once, as from timeout(1). A second Ctrl+C kills at once. */
void os_defer_stop(void) {
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = ask_to_stop}, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = ask_to_stop, .sa_flags = SA_RESETHAND},
              NULL);
    os_route_to_sigterm();
}

bool os_stop_is_asked(void) {
    return stop_asked != 0;
}

bool os_has_gpu(void) {
    glob_t found;
    bool any = glob("/dev/{dri/renderD*,nvidiactl,dxg}", GLOB_BRACE, NULL, &found) == 0;
    globfree(&found);
    return any;
}
