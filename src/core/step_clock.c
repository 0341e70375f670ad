#include "dino/step_clock.h"

StepClock step_clock_new(int64_t now_ns) {
    return (StepClock){.ticked_ns = now_ns};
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
