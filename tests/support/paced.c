#include "paced.h"

#include "test.h"

#include <math.h>

const double MODELLED_HZ[] = {59.94, 60, 75, 120, 144, 240};

DisplaySpec paced_spec(DriverKind driver, double hz) {
    return (DisplaySpec){driver,
                         .tells = true,
                         .hz = hz,
                         .cost_ns = TICK_NS / 2,
                         .noise_ns = TICK_NS / 5,
                         .oversleep_ns = TICK_NS / 5};
}

DisplayClaim paced_claim(double hz, bool vsync) {
    return (DisplayClaim){(int)lround(hz), .vsync = vsync};
}

Paced paced_new(DisplaySpec spec, DisplayClaim claim, uint64_t seed) {
    Paced paced = {display_new(spec, seed), claim, .requests.activity = ACTIVITY_MOVING};
    paced.pacer = pacer_new(paced.display.now_ns);
    return paced;
}

void paced_turn(Paced *paced, FrameCue cue) {
    Pacer *pacer = &paced->pacer;
    DisplayModel *display = &paced->display;
    paced->turns++;
    assert_false(pacer_stalled(pacer, display->now_ns));
    for (int ticks = step_clock_ticks(&pacer->clock, display->now_ns); ticks > 0; ticks--) {
        paced->ticks++;
        if (paced->tick) paced->tick();
    }
    /* The coarsest that a browser tells. */
    paced->claim.refreshed_ns = display->refreshed_ns / TICK_NS * TICK_NS;
    Frame frame = pacer_plan_frame(pacer, &paced->requests, paced->claim, cue, display->now_ns);
    paced->frame = frame;
    if (!frame.due || paced->unchanged) return;
    display_present(display, paced->draw ? paced->draw(frame.ahead_ms)
                                         : llround(0.6 * ((double)paced->ticks + frame.ahead_ms)));
    if (!frame.awaited) return;
    display_wait(display);
    pacer_frame_taken(pacer, display->now_ns);
}

Seen paced_run(Paced *paced, int64_t ms) {
    DisplayModel *display = &paced->display;
    display_count_from_now(display);
    for (int64_t end_ns = display->now_ns + ms * TICK_NS; display->now_ns < end_ns;) {
        int64_t sleep_ns = pacer_wake_ns(&paced->pacer) - display->now_ns;
        if (paced->in_browser)
            display_wait_for_refresh(display);
        else if (sleep_ns > 0)
            display_sleep(display, (int)((sleep_ns + TICK_NS - 1) / TICK_NS));
        paced_turn(paced, paced->in_browser ? FRAME_NOW : FRAME_IF_DUE);
    }
    return display->seen;
}
