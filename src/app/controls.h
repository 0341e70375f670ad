/* From keys, pads, mouse and touch to a game's Input, through the player's bindings. */
#pragma once

#include "device_state.h"
#include "dino/run.h"

typedef struct Controls {
    int pad_of_player[2]; /* the pad that each last played with, counted from 1; or 0 */
    Latch latch;
    int carry_ms; /* how much longer a jump that was held before a pause stays held */
    Fixed pointer_x, pointer_y;
    Input input; /* of the last tick */
    int ticks_since_sample;
} Controls;

/* The actions that do something in a mode. */
Actions controls_in_use(const Setup *setup);

/* With two players, a key that both have is the second player's alone. */
Bindings controls_effective(const Bindings *bindings, Actions in_use);

bool controls_binds(const Bindings *bindings, Key key);

/* Whether some game would take `other` and `action` from the same key or button. */
bool controls_clash(Action action, Action other);

/* For a new or a continued run: the pointer is where that run has it. */
void controls_start(Controls *controls, Input last);

/* Play goes on from `last`. Taps in the meantime are dropped, and a held jump keeps its arc. */
void controls_resume(Controls *controls, Input last);

/* The actions that `event` has pressed, whether or not something else held them already. */
Actions controls_pressed(const DeviceState *devices, const DeviceEvent *event,
                         const Bindings *bindings, Actions in_use);

/* Passes on what the devices hold after `event`, once a screen has had its chance to spend it.
 * `field` is empty while something covers the game. */
void controls_update(Controls *controls, const DeviceState *devices, const DeviceEvent *event,
                     const Bindings *bindings, const Run *run, Actions in_use, Rect field);

/* Whether `event` is a shortcut such as Alt+Tab or Super+P, with a modifier that is not bound. */
bool controls_is_shortcut(const Bindings *bindings, const DeviceEvent *event, bool in_play);

bool controls_use_pad(const Controls *controls, int pad);

/* The input for the next tick. */
Input controls_take(Controls *controls);
