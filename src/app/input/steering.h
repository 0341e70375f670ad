/* The mouse and fingers, in a game that is steered toward a point (`steer` in game.h). They only
 * work the direction keys, so they are no quicker than keys, and the rules never learn of them. */
#pragma once

#include "device_state.h"
#include "dino/run.h"

typedef struct Aim {
    bool is_set;
    Fixed y, sampled_y;
    int finger; /* the last that set it */
} Aim;

/* It starts zeroed. */
typedef struct Steering {
    Aim aims[PLAYER_MAX];
    int player_of_finger[FINGER_MAX];
    bool mouse_is_parked; /* at `parked_y`, where a nudge does not take over from the keys */
    Fixed parked_y;
} Steering;

/* With two players a finger belongs to the half of `field` in which it came down, and the mouse to
 * the second player. `field` is empty while something covers the game. */
void steering_follow(Steering *steering, const DeviceState *devices, const DeviceEvent *event,
                     const Game *game, bool two_players, Rect field);

/* The directions to add to `held` in the next tick. A player's own direction ends their aim. */
Actions steering_take(Steering *steering, const Run *run, Actions held);

static inline bool steering_is_used(const Steering *steering) {
    return steering->aims[0].is_set || steering->aims[1].is_set;
}
