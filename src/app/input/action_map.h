/* Which actions keys, pads, mouse and touch stand for, through the player's bindings. */
#pragma once

#include "device_state.h"
#include "dino/run.h"

/* What works each action of one mode. */
typedef struct ActionMap {
    Binding bindings[ACTION_COUNT]; /* empty for an action that is not in use */
    Actions in_use, sustained;
    Actions by_gesture[GESTURE_COUNT];
} ActionMap;

/* With two players, a key that both have is the second player's alone. */
ActionMap action_map(const Bindings *bindings, const Setup *setup);

/* With two players, every other pad is the second player's. */
int action_map_player_of_pad(const ActionMap *map, int pad);

Actions action_map_held(const ActionMap *map, const DeviceState *devices);

/* The actions that `event` has pressed, whether or not something else held them already. */
Actions action_map_pressed(const ActionMap *map, const DeviceState *devices,
                           const DeviceEvent *event);

/* For any action of any game. */
bool bindings_have_key(const Bindings *bindings, Key key);
