/* Gathers what the devices do between ticks into a game's Input. */
#pragma once

#include "action_map.h"
#include "steering.h"

typedef struct Controls {
    int pad_of_player[PLAYER_MAX]; /* the pad that each last played with, counted from 1; or 0 */
    Latch latch;
    Actions carried; /* sustained actions that were held before a pause, */
    int carry_ms;    /* and for how much longer they stay held */
    Fixed pointer_x, pointer_y;
    Steering steering;
    Input input; /* of the last tick */
    int ticks_since_sample;
} Controls;

/* For a new or a continued run: the pointer is where that run has it. */
void controls_start(Controls *controls, Input last);

/* Play goes on from `last`. Taps in the meantime are dropped, and a held jump keeps its arc. */
void controls_resume(Controls *controls, Input last, const ActionMap *map);

/* Passes on what the devices hold after `event`, once a screen has had its chance to spend it.
 * `field` is empty while something covers the game. */
void controls_update(Controls *controls, const DeviceState *devices, const DeviceEvent *event,
                     const ActionMap *map, const Run *run, Rect field);

bool controls_use_pad(const Controls *controls, int pad);

/* The input for the next tick. */
Input controls_take(Controls *controls);
