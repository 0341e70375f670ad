/* Turns a real clock into whole one-millisecond ticks. */
#pragma once

#include "dino/base.h"

#define TICK_NS INT64_C(1000000)

/* Waking this much later than planned is a stall: a suspend, a debugger, a frozen desktop. */
#define STALL_NS (250 * TICK_NS)

typedef struct StepClock {
    int64_t ticked_ns; /* the moment up to which ticks have been handed out */
} StepClock;

StepClock step_clock_new(int64_t now_ns);

/* Whether the loop, which meant to wake at `planned_ns`, has stalled. The time lost is dropped. */
bool step_clock_stalled(StepClock *clock, int64_t planned_ns, int64_t now_ns);

/* Called after work that may have had to wait for the disk, the sound server or the desktop. A wait
 * long enough to notice is dropped, so that the game neither pauses nor jumps ahead. One of several
 * seconds is more likely a suspend, and still counts as a stall. */
void step_clock_skip_wait(StepClock *clock, int64_t began_ns, int64_t now_ns);

/* The ticks that have come due since the last call. The remainder carries over. */
int step_clock_ticks(StepClock *clock, int64_t now_ns);
