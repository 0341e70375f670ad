#include "dino/step_clock.h"

StepClock step_clock_new(int64_t now_ns) {
    return (StepClock){.ticked_ns = now_ns, .frame_ns = now_ns};
}

bool step_clock_stalled(StepClock *clock, int64_t planned_ns, int64_t now_ns) {
    if (now_ns - max_of(planned_ns, clock->ticked_ns) < STALL_NS) return false;
    *clock = step_clock_new(now_ns);
    return true;
}

void step_clock_skip_wait(StepClock *clock, int64_t began_ns, int64_t now_ns) {
    const int64_t shortest_ns = 30 * TICK_NS, longest_ns = 3000 * TICK_NS;
    int64_t took_ns = now_ns - began_ns;
    if (took_ns >= shortest_ns && took_ns <= longest_ns) clock->ticked_ns += took_ns;
}

int step_clock_ticks(StepClock *clock, int64_t now_ns) {
    int64_t ticks = (now_ns - clock->ticked_ns) / TICK_NS;
    clock->ticked_ns += ticks * TICK_NS;
    return (int)ticks;
}

bool step_clock_frame(StepClock *clock, int64_t period_ns, int64_t now_ns) {
    /* A frame that was planned at a slower rate comes forward. */
    clock->frame_ns = min_of(clock->frame_ns, now_ns + period_ns);
    if (now_ns < clock->frame_ns) return false;
    clock->frame_ns += period_ns;
    if (clock->frame_ns <= now_ns) clock->frame_ns = now_ns + period_ns;
    return true;
}

void step_clock_synced(StepClock *clock, int64_t period_ns, int64_t now_ns) {
    int64_t gap_ns = now_ns - clock->shown_ns;
    if (gap_ns > 4 * period_ns || clock->lead_ns == 0)
        clock->lead_ns = period_ns / 4; /* movement has just begun */
    else if (gap_ns > period_ns * 3 / 2)
        clock->lead_ns = min_of(clock->lead_ns + period_ns / 8, period_ns);
    clock->shown_ns = now_ns;
    clock->frame_ns = max_of(clock->frame_ns, now_ns + period_ns - clock->lead_ns);
}
