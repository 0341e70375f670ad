/* What a player does, in terms that do not depend on any device. */
#pragma once

#include "dino/base.h"

/* Each game numbers its own actions from 0, and names them in its `controls` (game.h). Every player
 * has the whole range: these are the first player's, and ACTION_OF() gives another's. */
typedef int Action;
enum { PLAYER_MAX = 2, ACTIONS_PER_PLAYER = 16, ACTION_COUNT = PLAYER_MAX * ACTIONS_PER_PLAYER };
#define ACTION_OF(player, action) ((player)*ACTIONS_PER_PLAYER + (action))

/* A set of actions, one bit each. */
typedef uint32_t Actions;
#define ACTION_BIT(action) ((Actions)1 << (action))

static inline bool has_action(Actions set, Action action) {
    return (set & ACTION_BIT(action)) != 0;
}

/* All of one player's actions, and those of them in a set, numbered from 0. */
#define PLAYER_ACTIONS(player) ((ACTION_BIT(ACTIONS_PER_PLAYER) - 1) << ACTION_OF(player, 0))

static inline Actions actions_of(int player, Actions set) {
    return (set & PLAYER_ACTIONS(player)) >> ACTION_OF(player, 0);
}

/* What all players hold during one tick. The pointer is in whole thousandths of a unit. */
typedef struct Input {
    Actions held;
    Fixed pointer_x, pointer_y;
} Input;

bool input_equal(Input a, Input b);

/* Stands between devices, which change at any moment, and ticks. A press or a release waits
 * here until a tick has seen it, so that a tap shorter than a tick is still a tap. */
typedef struct Latch {
    Actions down;              /* what the devices hold now */
    Actions pressed, released; /* changes that no tick has seen */
    Actions taken;             /* what the last tick was given */
} Latch;

void latch_set(Latch *latch, Actions down);

/* Presses again actions that are held already. */
void latch_repress(Latch *latch, Actions actions);
bool latch_is_waiting(const Latch *latch);

/* The actions held during the next tick. */
Actions latch_take(Latch *latch);
