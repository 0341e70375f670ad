#include "dino/pacer.h"

#include <stdlib.h>

#define SECOND_NS (1000 * TICK_NS)

/* Enough for a late wake, a frame's drawing and the GPU's work, on most machines. */
#define SHORTEST_LEAD_NS (4 * TICK_NS)

/* Sleeps end on whole milliseconds, so a frame's turn comes up to this long after it is due. It
 * shows the end of that span, and so is never older than its last tick. */
#define WAKE_SPREAD_NS TICK_NS

/* The moment shown may drift so far from the display's beat before it is steered back. */
#define FREE_DRIFT_NS (TICK_NS / 4)
enum { FRAMES_TO_MEND_DRIFT = 256 };

/* A miss adds a share of the period to the lead, which is given back over so many frames. So a lead
 * that is just long enough costs one miss in that many. */
enum { MISS_SHARE = 8, FRAMES_TO_FORGET_A_MISS = 8192 };

Pacer pacer_new(int64_t now_ns) {
    return (Pacer){.clock = step_clock_new(now_ns), .frame_ns = now_ns};
}

int64_t pacer_wake_ns(const Pacer *pacer) {
    int64_t tick_ns = pacer->clock.ticked_ns + TICK_NS;
    return pacer->press_waiting ? min_of(tick_ns, pacer->frame_ns) : pacer->frame_ns;
}

bool pacer_stalled(Pacer *pacer, int64_t now_ns) {
    return step_clock_stalled(&pacer->clock, pacer_wake_ns(pacer), now_ns);
}

static int64_t claimed_period_ns(DisplayClaim claim) {
    return SECOND_NS / (claim.rate_hz > 0 ? claim.rate_hz : 60);
}

/* What was learnt of one display does not hold for another. */
static void follow_claim(Pacer *pacer, DisplayClaim claim) {
    bool same = claim.rate_hz == pacer->claim.rate_hz && claim.vsync == pacer->claim.vsync;
    if (same && pacer->guess_ns != 0) return;
    pacer->claim = claim;
    pacer->beat = (Beat){0};
    pacer->guess_ns = claimed_period_ns(claim);
    pacer->lead_ns = SHORTEST_LEAD_NS;
    pacer->by_timer = false;
    pacer->patience_ns = SECOND_NS;
}

/* A frame that was planned at a slower rate comes forward. Each pause halves what misses have added
 * to the lead, so that one busy spell does not slow all later runs. */
static void follow_activity(Pacer *pacer, Activity activity, int64_t now_ns) {
    if (activity < pacer->activity) pacer->frame_ns = now_ns;
    if (activity != ACTIVITY_MOVING && pacer->activity == ACTIVITY_MOVING)
        pacer->lead_ns = (pacer->lead_ns + SHORTEST_LEAD_NS) / 2;
    pacer->activity = activity;
}

/* The next frame is planned a whole number of periods after this one was due, and not after now, so
 * that late wakes neither slow the rate nor show in the picture. */
static bool is_due_by_timer(Pacer *pacer, int64_t period_ns, int64_t now_ns) {
    if (now_ns < pacer->frame_ns) return false;
    int64_t due_ns = now_ns - (now_ns - pacer->frame_ns) % period_ns;
    pacer->frame_ns = due_ns + period_ns;
    pacer->moment_ns = due_ns + WAKE_SPREAD_NS;
    return true;
}

static int64_t period_of(const Pacer *pacer) {
    return pacer->beat.period_ns != 0 ? pacer->beat.period_ns : pacer->guess_ns;
}

static int64_t next_refresh_ns(const Pacer *pacer, int64_t now_ns) {
    int64_t last_ns = pacer->beat.at_ns, period_ns = period_of(pacer);
    if (last_ns == 0) return now_ns + SHORTEST_LEAD_NS;
    return last_ns + period_ns * (1 + max_of(now_ns - last_ns, 0) / period_ns);
}

/* An estimate wavers, and a picture on the edge between two pixels would waver with it. So the
 * moment advances by equal steps, which are adjusted only once it has drifted from `aim_ns`. */
static void move_moment(Pacer *pacer, int64_t aim_ns) {
    int64_t period_ns = period_of(pacer), moment_ns = pacer->moment_ns + pacer->step_ns;
    int64_t drift_ns = aim_ns - moment_ns;
    bool lost = pacer->beat.period_ns == 0 || llabs(drift_ns) > period_ns / 2;
    pacer->moment_ns = lost ? max_of(pacer->moment_ns, aim_ns) : moment_ns;
    if (lost || drift_ns * pacer->mending_ns < 0) {
        pacer->mending_ns = 0;
        pacer->step_ns = period_ns;
    } else if (llabs(drift_ns) > FREE_DRIFT_NS) {
        pacer->mending_ns = drift_ns / FRAMES_TO_MEND_DRIFT;
        pacer->step_ns = period_ns + pacer->mending_ns;
    }
}

/* A frame shows a moment that lies a fixed time before its refresh, however early it is begun. */
static bool is_due_by_beat(Pacer *pacer, int64_t now_ns) {
    if (now_ns < pacer->frame_ns) return false;
    if (pacer->untaken) beat_skip(&pacer->beat);
    pacer->untaken = true;
    int64_t refresh_ns = next_refresh_ns(pacer, now_ns);
    move_moment(pacer, refresh_ns - SHORTEST_LEAD_NS + WAKE_SPREAD_NS);
    pacer->frame_ns = refresh_ns + max_of(period_of(pacer) - pacer->lead_ns, 0);
    return true;
}

/* A busy browser calls long after the refresh, but tells its time, which some round. */
static void follow_browser(Pacer *pacer, int64_t refreshed_ns, int64_t now_ns) {
    beat_hear(&pacer->beat, clamp(refreshed_ns, now_ns - 2 * period_of(pacer), now_ns));
    move_moment(pacer, pacer->beat.at_ns + WAKE_SPREAD_NS);
    pacer->frame_ns = now_ns + period_of(pacer);
}

static Frame plan_at_rest(Pacer *pacer, const Requests *requests, FrameCue cue, int64_t now_ns) {
    int64_t period_ns = SECOND_NS / (requests->activity == ACTIVITY_RESTING ? 10 : 2);
    bool due = is_due_by_timer(pacer, period_ns, now_ns) || requests->answer;
    pacer->beat = (Beat){0}; /* the display may change meanwhile */
    return (Frame){.due = cue == FRAME_IF_DUE ? due : cue == FRAME_NOW};
}

Frame pacer_plan_frame(Pacer *pacer, const Requests *requests, DisplayClaim claim, FrameCue cue,
                       int64_t now_ns) {
    follow_claim(pacer, claim);
    pacer->press_waiting = requests->press_waiting;
    pacer->begun_ns = now_ns;
    follow_activity(pacer, requests->activity, now_ns);
    if (requests->activity != ACTIVITY_MOVING) return plan_at_rest(pacer, requests, cue, now_ns);

    bool due = cue == FRAME_NOW;
    if (cue != FRAME_IF_DUE) {
        if (due) follow_browser(pacer, claim.refreshed_ns, now_ns);
    } else if (claim.vsync && !pacer->by_timer) {
        due = is_due_by_beat(pacer, now_ns);
    } else {
        /* A key gets a frame of its own, unless vsync would only hold that frame back. The scenery
         * keeps its moment in it, so that its steps stay even. */
        due = is_due_by_timer(pacer, claimed_period_ns(claim), now_ns) ||
              (requests->answer && !claim.vsync);
    }
    return (Frame){.due = due,
                   .awaited = due && claim.vsync,
                   .ahead_ms = (double)(pacer->moment_ns - pacer->clock.ticked_ns) / TICK_NS};
}

static void fall_back_to_timer(Pacer *pacer, int64_t now_ns) {
    pacer->by_timer = true;
    pacer->frame_ns = now_ns + claimed_period_ns(pacer->claim);
    pacer->retry_ns = now_ns + pacer->patience_ns;
    pacer->patience_ns *= 2;
}

/* A long wait hints that the display does hold frames back, so its beat is sought again. */
static void reconsider_timer(Pacer *pacer, int64_t now_ns) {
    if (now_ns < pacer->retry_ns || now_ns - pacer->begun_ns < SHORTEST_LEAD_NS) return;
    pacer->by_timer = false;
    pacer->beat = (Beat){.at_ns = now_ns};
    pacer->frame_ns = now_ns;
}

/* While the beat is learnt, every other frame is begun after a pause. A real display refreshes as
 * evenly as before, but a driver that only sleeps for a fixed time now shows uneven gaps. */
static int64_t learning_pause_ns(const Beat *beat) {
    if (beat->gap_count % 2 == 0) return 0;
    int64_t quarter_ms = (beat->gaps_ns[beat->gap_count - 1] / 4 + TICK_NS / 2) / TICK_NS;
    return clamp(quarter_ms, 1, 10) * TICK_NS;
}

void pacer_frame_taken(Pacer *pacer, int64_t now_ns) {
    Beat *beat = &pacer->beat;
    pacer->untaken = false;
    if (pacer->by_timer) {
        reconsider_timer(pacer, now_ns);
        return;
    }
    Heard heard = beat_hear(beat, now_ns);
    int64_t period_ns = pacer->guess_ns = period_of(pacer), share_ns = period_ns / MISS_SHARE;
    pacer->lead_ns += heard == HEARD_LATE ? share_ns : -share_ns / FRAMES_TO_FORGET_A_MISS;
    pacer->lead_ns = max_of(min_of(pacer->lead_ns, period_ns), SHORTEST_LEAD_NS);
    int64_t spare_ns = beat->at_ns + period_ns - pacer->lead_ns - now_ns;
    if (heard == HEARD_NO_BEAT)
        fall_back_to_timer(pacer, now_ns);
    else if (beat->period_ns == 0)
        pacer->frame_ns = now_ns + learning_pause_ns(beat);
    else /* No sleep is shorter than a millisecond. */
        pacer->frame_ns = now_ns + (spare_ns < TICK_NS ? 0 : spare_ns);
}
