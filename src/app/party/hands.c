#include "hands.h"

_Static_assert(FINGER_MAX <= 32, "each finger has a bit");

#define LETTER(letter) (Key)(KEY_A + (letter) - 'A')

const Hands PARTY_KEYS[PARTY_MAX] = {{HANDS_KEYS, .jump = KEY_W, .duck = KEY_S},
                                     {HANDS_KEYS, .jump = KEY_SPACE, .duck = LETTER('B')},
                                     {HANDS_KEYS, .jump = LETTER('I'), .duck = LETTER('K')},
                                     {HANDS_KEYS, .jump = KEY_UP, .duck = KEY_DOWN}};

static bool is_party_key(Key key) {
    for (const Hands *pair = PARTY_KEYS; pair < PARTY_KEYS + PARTY_MAX; pair++)
        if (key == pair->jump || key == pair->duck) return true;
    return false;
}

static Hands keys_that_jump(Key key, const Binding *jump, const Binding *duck) {
    for (const Hands *pair = PARTY_KEYS; pair < PARTY_KEYS + PARTY_MAX; pair++)
        if (key == pair->jump) return *pair;
    Hands own = {.kind = HANDS_NONE};
    for (int i = 0; i < KEYS_PER_ACTION && key != KEY_NONE; i++)
        if (jump->keys[i] == key) own = (Hands){HANDS_KEYS, .jump = key, .duck = duck->keys[0]};
    for (int i = KEYS_PER_ACTION - 1; i >= 0; i--)
        if (duck->keys[i] != KEY_NONE && !is_party_key(duck->keys[i])) own.duck = duck->keys[i];
    return own;
}

Hands hands_that_jump(const DeviceEvent *press, const ActionMap *map, const PartyKit *kit) {
    const Binding *jump = &map->bindings[kit->jump];
    if (press->kind == DEVICE_KEY)
        return keys_that_jump(press->key, jump, &map->bindings[kit->duck]);
    for (int i = 0; i < BUTTONS_PER_ACTION && press->kind == DEVICE_BUTTON; i++)
        if (jump->buttons[i] == press->button) return (Hands){HANDS_PAD, .pad = press->pad};
    return (Hands){.kind = HANDS_NONE};
}

static bool uses_key(const Hands *hands, Key key) {
    return key != KEY_NONE && (hands->jump == key || hands->duck == key);
}

bool hands_clash(const Hands *a, const Hands *b) {
    if (a->kind != b->kind) return false;
    if (a->kind == HANDS_KEYS) return uses_key(a, b->jump) || uses_key(a, b->duck);
    if (a->kind == HANDS_PAD) return a->pad == b->pad && !a->unplugged && !b->unplugged;
    return a->kind == HANDS_MOUSE;
}

void hands_follow_finger(Hands *hands, const DeviceState *devices, const DeviceEvent *event,
                         Rect area) {
    bool is_pointer = event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER;
    if (!is_pointer || event->click != CLICK_TOUCH) return;
    uint32_t bit = UINT32_C(1) << event->finger;
    if (event->down) {
        bool inside = rect_intersect(area, (Rect){event->x, event->y, 1, 1}).w > 0;
        bool at_side = event->x < area.x + area.w / SIDE_AREA_PARTS;
        hands->fingers = (hands->fingers & ~bit) | (inside ? bit : 0);
        hands->ducking = (hands->ducking & ~bit) | (at_side ? bit : 0);
    }
    if (devices->fingers[event->finger].swiped) hands->ducking |= bit;
}

static bool holds(const Hands *hands, const DeviceState *devices, const Binding *binding,
                  bool duck) {
    if (hands->kind == HANDS_KEYS)
        return devices->keys[duck ? hands->duck : hands->jump] == HOLD_DOWN;
    if (hands->kind == HANDS_MOUSE)
        return devices->mouse[duck ? CLICK_RIGHT : CLICK_LEFT] == HOLD_DOWN;
    for (int i = 0; i < BUTTONS_PER_ACTION && hands->kind == HANDS_PAD && !hands->unplugged; i++)
        if (devices->buttons[hands->pad][binding->buttons[i]] == HOLD_DOWN) return true;
    uint32_t fingers = hands->fingers & (duck ? hands->ducking : ~hands->ducking);
    for (int i = 0; i < FINGER_MAX && hands->kind == HANDS_TOUCH; i++)
        if (fingers >> i & 1 && devices->fingers[i].hold == HOLD_DOWN) return true;
    return false;
}

Actions hands_hold(const Hands *hands, const DeviceState *devices, const ActionMap *map,
                   const PartyKit *kit) {
    bool jumps = holds(hands, devices, &map->bindings[kit->jump], false);
    bool ducks = holds(hands, devices, &map->bindings[kit->duck], true);
    /* In a mode without ducking, a finger at the side jumps. */
    if (!has_action(map->in_use, kit->duck))
        return jumps || (ducks && hands->kind == HANDS_TOUCH) ? ACTION_BIT(kit->jump) : 0;
    return (jumps ? ACTION_BIT(kit->jump) : 0) | (ducks ? ACTION_BIT(kit->duck) : 0);
}
