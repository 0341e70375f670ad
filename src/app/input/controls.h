/* From keys, pads, mouse and touch to a game's Input, through the player's bindings. */
#pragma once

#include "device_state.h"
#include "dino/run.h"
#include "steering.h"

/* What works each action of one mode. */
typedef struct ActionMap {
    Binding bindings[ACTION_COUNT]; /* empty for an action that is not in use */
    Actions in_use, sustained;
    Actions by_gesture[GESTURE_COUNT];
} ActionMap;

/* With two players, a key that both have is the second player's alone. */
ActionMap action_map(const Bindings *bindings, const Setup *setup);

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

bool controls_binds(const Bindings *bindings, Key key);

/* Whether `event` is a shortcut such as Alt+Tab or Super+P, with a modifier that is not bound. */
bool controls_is_shortcut(const Bindings *bindings, const DeviceEvent *event, bool in_play);

/* For a new or a continued run: the pointer is where that run has it. */
void controls_start(Controls *controls, Input last);

/* Play goes on from `last`. Taps in the meantime are dropped, and a held jump keeps its arc. */
void controls_resume(Controls *controls, Input last, const ActionMap *map);

/* The actions that `event` has pressed, whether or not something else held them already. */
Actions controls_pressed(const DeviceState *devices, const DeviceEvent *event,
                         const ActionMap *map);

/* Passes on what the devices hold after `event`, once a screen has had its chance to spend it.
 * `field` is empty while something covers the game. */
void controls_update(Controls *controls, const DeviceState *devices, const DeviceEvent *event,
                     const ActionMap *map, const Run *run, Rect field);

bool controls_use_pad(const Controls *controls, int pad);

/* The input for the next tick. */
Input controls_take(Controls *controls);
