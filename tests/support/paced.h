/* The turn of main.c's loop, with a model in place of the platform. */
#pragma once

#include "dino/pacer.h"
#include "display.h"

typedef struct Paced {
    DisplayModel display;
    DisplayClaim claim;
    bool in_browser;
    Requests requests;
    bool unchanged; /* the picture stands still, so that no frame is presented */

    /* What is played. Left out, it is a ground that moves 0.6 pixels in a tick. */
    void (*tick)(void);
    int64_t (*draw)(double ahead_ms); /* gives how far the picture has scrolled */

    Pacer pacer;
    Frame frame; /* of the last turn */
    int64_t ticks, turns;
} Paced;

extern const double MODELLED_HZ[6];

/* A driver that tells, on a quiet machine; and what is then claimed of it. */
DisplaySpec paced_spec(DriverKind driver, double hz);
DisplayClaim paced_claim(double hz, bool vsync);

Paced paced_new(DisplaySpec spec, DisplayClaim claim, uint64_t seed);

/* One turn at this moment, as when input has come. */
void paced_turn(Paced *paced, FrameCue cue);

/* Sleeps and takes turns for so long, and gives what was seen meanwhile. */
Seen paced_run(Paced *paced, int64_t ms);
