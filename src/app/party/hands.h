/* What one person at a party plays with: a pair of keys, a pad, the mouse or a finger. */
#pragma once

#include "../input/controls.h"
#include "dino/party_kit.h"

typedef enum HandsKind { HANDS_NONE, HANDS_KEYS, HANDS_PAD, HANDS_MOUSE, HANDS_TOUCH } HandsKind;

typedef struct Hands {
    HandsKind kind;
    Key jump, duck;
    int pad;
    bool unplugged;
    uint32_t fingers, ducking; /* a bit for each finger that came down for this player */
} Hands;

/* A pair of keys for each seat. They lie apart, from left to right, and need no keypad. */
extern const Hands PARTY_KEYS[PARTY_MAX];

/* The hands of someone who would be jumping with `press`, or none. Beside PARTY_KEYS, any key that
 * the settings give to jump will do. */
Hands hands_that_jump(const DeviceEvent *press, const ActionMap *map, const PartyKit *kit);

/* Whether two players with these would be in each other's way. A screen has room for many fingers.
 */
bool hands_clash(const Hands *a, const Hands *b);

/* A finger that comes down in `area` of the window is theirs. It ducks in the left third of that,
 * or once it has swiped down. */
void hands_follow_finger(Hands *hands, const DeviceState *devices, const DeviceEvent *event,
                         Rect area);

Actions hands_hold(const Hands *hands, const DeviceState *devices, const ActionMap *map,
                   const PartyKit *kit);
