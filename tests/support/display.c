#include "display.h"

#include <stdlib.h>
#include <string.h>

const char *const DRIVER_NAMES[] = {"blocks", "queues", "never-blocks", "variable"};

/* The GPU's own work, which goes on after presenting has returned. */
#define GPU_NS (TICK_NS / 4)

enum { QUEUE_DEPTH = 2 };

static int64_t period_of(const DisplayModel *display) {
    return (int64_t)(1e9 / display->spec.hz);
}

static int64_t up_to(DisplayModel *display, int64_t ns) {
    return rng_between(&display->rng, 0, ns);
}

DisplayModel display_new(DisplaySpec spec, uint64_t seed) {
    DisplayModel display = {spec, rng_new(seed, 0), .now_ns = 1000 * TICK_NS};
    display.refreshed_ns = display.now_ns - up_to(&display, period_of(&display));
    display_count_from_now(&display);
    return display;
}

void display_count_from_now(DisplayModel *display) {
    display->seen = (Seen){.since_ns = display->now_ns, .shortest_step = INT32_MAX};
}

/* The steps around a dropped or doubled frame are uneven whatever the game does. */
static void count_step(DisplayModel *display, int64_t position) {
    Seen *seen = &display->seen;
    int64_t step = position - display->position;
    if (++display->in_a_row > 2) {
        seen->steps++;
        seen->shortest_step = (int)min_of(seen->shortest_step, step);
        seen->longest_step = (int)max_of(seen->longest_step, step);
    }
    if (display->in_a_row > 3) seen->jerks += llabs(step - display->step) > 1;
    display->position = position;
    display->step = step;
}

static void show(DisplayModel *display, const QueuedFrame *frame) {
    Seen *seen = &display->seen;
    int64_t delay_ns = display->refreshed_ns - frame->read_ns;
    seen->shown++;
    seen->slow += delay_ns > period_of(display);
    seen->total_delay_ns += delay_ns;
    seen->longest_delay_ns = max_of(seen->longest_delay_ns, delay_ns);
    count_step(display, frame->position);
}

/* A variable refresh waits for a frame, for up to a period more. Then it repeats the last. */
static int64_t next_refresh_ns(const DisplayModel *display) {
    int64_t soonest_ns = display->refreshed_ns + period_of(display);
    if (display->spec.driver != VARIABLE) return soonest_ns;
    int64_t ready_ns = display->queued > 0 ? display->queue[0].ready_ns : INT64_MAX;
    return clamp(ready_ns, soonest_ns, soonest_ns + period_of(display));
}

static void refresh(DisplayModel *display) {
    display->refreshed_ns = next_refresh_ns(display);
    int ready = 0;
    while (ready < display->queued && display->queue[ready].ready_ns <= display->refreshed_ns)
        ready++;
    int taken = display->spec.driver == NEVER_BLOCKS ? ready : ready > 0;
    if (taken != 1) display->in_a_row = 0;
    if (taken == 0) {
        display->seen.doubled++;
        return;
    }
    display->seen.dropped += taken - 1;
    show(display, &display->queue[taken - 1]);
    display->queued -= taken;
    memmove(display->queue, display->queue + taken, (size_t)display->queued * sizeof(QueuedFrame));
}

void display_pass(DisplayModel *display, int64_t ns) {
    display->now_ns += ns;
    while (next_refresh_ns(display) <= display->now_ns)
        refresh(display);
}

void display_sleep(DisplayModel *display, int ms) {
    display_pass(display, ms * TICK_NS + up_to(display, display->spec.oversleep_ns));
}

static void wait_until_queued(DisplayModel *display, int most) {
    if (display->queued <= most) return;
    while (display->queued > most)
        display_pass(display, next_refresh_ns(display) - display->now_ns);
    display_pass(display, up_to(display, display->spec.oversleep_ns / 4));
}

void display_present(DisplayModel *display, int64_t position) {
    const DisplaySpec *spec = &display->spec;
    int64_t read_ns = display->now_ns, spike_ns = up_to(display, 99) == 0 ? spec->spike_ns : 0;
    display_pass(display, spec->cost_ns + up_to(display, spec->noise_ns) + spike_ns);
    if (display->queued == COUNT_OF(display->queue)) abort(); /* a loop that spins */
    display->queue[display->queued++] = (QueuedFrame){read_ns, display->now_ns + GPU_NS, position};
    display->seen.drawn++;
    if (spec->driver != NEVER_BLOCKS)
        wait_until_queued(display, spec->driver == BLOCKS ? 0 : QUEUE_DEPTH);
}

void display_wait(DisplayModel *display) {
    if (display->spec.tells) wait_until_queued(display, 0);
}

void display_wait_for_refresh(DisplayModel *display) {
    display_pass(display, next_refresh_ns(display) - display->now_ns);
    display_pass(display, up_to(display, display->spec.oversleep_ns));
}
