/* Decides when the loop wakes, whether a turn shows a frame, and which moment that frame shows.
 * It is told the time, so a model of a display can drive it as main.c does. docs/frames.md has the
 * reasons. */
#pragma once

#include "dino/beat.h"
#include "dino/requests.h"
#include "dino/step_clock.h"

/* What the platform says of the display. Any of it may be untrue. */
typedef struct DisplayClaim {
    int rate_hz;          /* 0 if it is unknown */
    bool vsync;           /* the loop can wait until a frame has been taken */
    int64_t refreshed_ns; /* with FRAME_NOW: when the browser's refresh began */
} DisplayClaim;

typedef enum FrameCue {
    FRAME_IF_DUE, /* on a desktop, where the pacer decides */
    FRAME_NOW,    /* a browser calls as its display refreshes */
    FRAME_LATER   /* a browser calls only to bring input */
} FrameCue;

typedef struct Frame {
    bool due;
    bool awaited;    /* once it is shown, wait for the display and tell pacer_frame_taken() */
    double ahead_ms; /* how far the moment that it shows lies beyond the last tick */
} Frame;

typedef struct Pacer {
    StepClock clock;
    int64_t frame_ns;   /* when the next frame is begun */
    int64_t moment_ns;  /* that the last one showed */
    int64_t step_ns;    /* from that moment to the next */
    int64_t mending_ns; /* the part of that step which makes up for drift */
    Activity activity;
    bool press_waiting;

    DisplayClaim claim;
    Beat beat;
    int64_t guess_ns; /* the period, until the beat is known */
    int64_t lead_ns;  /* how long before its refresh a frame is begun */
    int64_t begun_ns; /* when the last turn was */
    bool untaken;     /* the last frame was planned, but not shown */

    /* Where waiting shows no beat, a timer sets the pace. */
    bool by_timer;
    int64_t retry_ns, patience_ns;
} Pacer;

Pacer pacer_new(int64_t now_ns);

/* When the loop is to take its next turn, unless input comes first. */
int64_t pacer_wake_ns(const Pacer *pacer);

/* Whether that turn has come so late that the game should pause. The time lost is dropped. */
bool pacer_stalled(Pacer *pacer, int64_t now_ns);

/* Called once in each turn, after its ticks, with the time at which it began. */
Frame pacer_plan_frame(Pacer *pacer, const Requests *requests, DisplayClaim claim, FrameCue cue,
                       int64_t now_ns);

/* Called when the wait for an awaited frame ends. A frame that was left out, as the picture had not
 * changed, needs no call. */
void pacer_frame_taken(Pacer *pacer, int64_t now_ns);
