/* The clock, and what a page lacks: threads, signals and standard input. */
#include "dino/os.h"

#include "../thread.h"
#include "page.h"

#include <emscripten.h>

Abilities os_abilities(void) {
    return (Abilities){.fullscreen = page_has_fullscreen(), .touch_first = page_is_touched()};
}

bool os_has_gpu(void) {
    return page_has_gpu();
}

int64_t os_now_ns(void) {
    return (int64_t)(emscripten_get_now() * 1e6);
}

/* Emscripten's time() has 32 bits, and ends in 2038. */
int64_t os_date_s(void) {
    return (int64_t)(page_date_ms() / THOUSAND);
}

int os_day_of(int64_t date_s) {
    return page_day_of((double)date_s * THOUSAND);
}

int os_local_day_of(int64_t date_s) {
    return os_day_of(date_s + 60 * page_zone_minutes((double)date_s * THOUSAND));
}

uint64_t os_random(void) {
    uint64_t random = 0;
    page_fill_at_random(&random, sizeof random);
    return random;
}

void os_show_error(const char *text) {
    page_fail(text);
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    (void)run, (void)argument;
    return NULL;
}

void thread_join(Thread *thread) {
    (void)thread;
}

void os_put_away(const unsigned char *start, const unsigned char *end) {
    (void)start, (void)end;
}

int os_read_input(char *buffer, int room) { // NOLINT(readability-non-const-parameter)
    (void)buffer, (void)room;
    return 0;
}

void os_start(int *argc, char ***argv) { // NOLINT(readability-non-const-parameter)
    (void)argc, (void)argv;
}

void os_route_to_sigterm(void) {}

void os_defer_stop(void) {}

bool os_stop_is_asked(void) {
    return false;
}
