/* What a player does, in terms that do not depend on any device. */
#pragma once

#include "dino/base.h"

typedef enum Action {
    ACTION_JUMP,
    ACTION_DUCK,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_UP2, /* the second player */
    ACTION_DOWN2,
    ACTION_BINDABLE_COUNT,
    ACTION_GRAB = ACTION_BINDABLE_COUNT, /* the mouse button, in a game that has a pointer */
    /* Choices on the pause screen are timed inputs too, so that replays hold them. */
    ACTION_SLOW,
    ACTION_NORMAL,
    ACTION_FAST,
    ACTION_EASY,
    ACTION_MEDIUM,
    ACTION_HARD,
    ACTION_COUNT
} Action;

/* A set of actions, one bit each. */
typedef uint32_t Actions;
#define ACTION_BIT(action) ((Actions)1 << (action))

static inline bool has_action(Actions set, Action action) {
    return (set & ACTION_BIT(action)) != 0;
}

/* The word for an action in `sim`, replays and settings. */
const char *action_name(Action action);

/* What is held during one tick. The pointer is in whole thousandths of a unit. */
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
