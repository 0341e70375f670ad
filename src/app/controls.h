/* From keys, pads, mouse and touch to a game's Input, through the player's bindings. */
#pragma once

#include "dino/run.h"
#include "dino/settings.h"

typedef struct Controls {
    bool keys[KEY_COUNT];
    bool buttons[PAD_MAX][BUTTON_COUNT];
    bool clicks[CLICK_COUNT];
    int touch_y; /* where the finger came down */
    bool swiped; /* and that it has since moved downward */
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

/* For a new or a continued run: nothing is held, and the pointer is where that run has it. */
void controls_start(Controls *controls, Input last);

/* A key held now has to be pressed anew, so that none sticks and none leaks between screens. */
void controls_release(Controls *controls);

/* Play goes on from `last`. Taps in the meantime are dropped, and a held jump keeps its arc. */
void controls_resume(Controls *controls, Input last);

void controls_hear(Controls *controls, const DeviceEvent *event, const Bindings *bindings,
                   const Setup *setup, Rect window);

/* The input for the next tick. */
Input controls_take(Controls *controls);
