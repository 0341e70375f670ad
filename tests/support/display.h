/* A model of a display, its driver and the machine, on a simulated clock. It stands for no real
 * driver: docs/frames.md says what it assumes. */
#pragma once

#include "dino/rng.h"
#include "dino/step_clock.h"

typedef enum DriverKind {
    BLOCKS,       /* presenting returns once the frame is on screen */
    QUEUES,       /* it returns once no more than two frames wait their turn */
    NEVER_BLOCKS, /* it returns at once, and each refresh takes the newest frame */
    VARIABLE,     /* it queues, and the display refreshes for a frame as soon as it can */
    DRIVER_KIND_COUNT
} DriverKind;

extern const char *const DRIVER_NAMES[DRIVER_KIND_COUNT];

typedef struct DisplaySpec {
    DriverKind driver;
    bool tells; /* there is a way to wait until all frames are on screen */
    double hz;
    int64_t cost_ns, noise_ns; /* a frame takes the first, and up to the second more */
    int64_t spike_ns;          /* one frame in a hundred takes this as well */
    int64_t oversleep_ns;      /* a sleep ends up to so much late, and a wait a quarter of it */
} DisplaySpec;

/* What a player saw. A step is how far the picture moved from one refresh to the next. */
typedef struct Seen {
    int64_t since_ns;
    int drawn, shown, dropped, doubled;
    int slow; /* shown more than a period after their input was read */
    int64_t total_delay_ns, longest_delay_ns;
    int steps, shortest_step, longest_step;
    int jerks; /* steps that differ from the one before by more than a pixel */
} Seen;

typedef struct QueuedFrame {
    int64_t read_ns, ready_ns, position;
} QueuedFrame;

typedef struct DisplayModel {
    DisplaySpec spec; /* may be changed at any time */
    Rng rng;
    int64_t now_ns, refreshed_ns;
    QueuedFrame queue[64];
    int queued;
    int64_t position, step; /* on screen */
    int in_a_row;           /* refreshes since a frame was dropped or doubled */
    Seen seen;
} DisplayModel;

DisplayModel display_new(DisplaySpec spec, uint64_t seed);

/* Sleeps for whole milliseconds, as SDL does. */
void display_sleep(DisplayModel *display, int ms);
void display_pass(DisplayModel *display, int64_t ns);

/* Draws and presents a frame whose input was read just now, and which has scrolled to `position`.
 */
void display_present(DisplayModel *display, int64_t position);

/* Returns at once if the driver does not tell. */
void display_wait(DisplayModel *display);

/* Until a little after the next refresh, which is when a browser calls. */
void display_wait_for_refresh(DisplayModel *display);

void display_count_from_now(DisplayModel *display);
