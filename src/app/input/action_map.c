#include "action_map.h"

static bool has_key(const Binding *binding, Key key) {
    for (int i = 0; i < KEYS_PER_ACTION; i++)
        if (binding->keys[i] == key) return true;
    return false;
}

static void give_keys_away(Binding *binding, const Binding *to) {
    for (int i = 0, kept = 0; i < KEYS_PER_ACTION; i++) {
        Key key = binding->keys[i];
        binding->keys[i] = KEY_NONE;
        if (!has_key(to, key)) binding->keys[kept++] = key;
    }
}

ActionMap action_map(const Bindings *bindings, const Setup *setup) {
    ActionMap map = {.in_use = game_actions(setup->game, setup->mode)};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!has_action(map.in_use, action)) continue;
        const Control *control = setup->game->controls[action];
        int index = control_index(controls_to_bind(), control);
        if (index >= 0) map.bindings[action] = bindings->of[index];
        if (control->sustained) map.sustained |= ACTION_BIT(action);
        map.by_gesture[control->gesture] |= ACTION_BIT(action);
        if (action >= ACTIONS_PER_PLAYER)
            give_keys_away(&map.bindings[action % ACTIONS_PER_PLAYER], &map.bindings[action]);
    }
    return map;
}

bool bindings_have_key(const Bindings *bindings, Key key) {
    for (int i = 0; key != KEY_NONE && i < CONTROL_MAX; i++)
        if (has_key(&bindings->of[i], key)) return true;
    return false;
}

int action_map_player_of_pad(const ActionMap *map, int pad) {
    return actions_of(1, map->in_use) ? pad % 2 : 0;
}

/* `action` itself, or through the second player's pad the same action of that player. */
static Actions held_by_binding(const DeviceState *devices, const ActionMap *map, Action action) {
    const Binding *binding = &map->bindings[action];
    Actions held = 0;
    for (int i = 0; i < KEYS_PER_ACTION && binding->keys[i] != KEY_NONE; i++)
        if (devices->keys[binding->keys[i]] == HOLD_DOWN) held |= ACTION_BIT(action);
    for (int i = 0; i < BUTTONS_PER_ACTION && binding->buttons[i] != BUTTON_NONE; i++)
        for (int pad = 0; pad < PAD_MAX; pad++)
            if (devices->buttons[pad][binding->buttons[i]] == HOLD_DOWN)
                held |= ACTION_BIT(action < ACTIONS_PER_PLAYER
                                       ? ACTION_OF(action_map_player_of_pad(map, pad), action)
                                       : action);
    return held;
}

Actions action_map_held(const ActionMap *map, const DeviceState *devices) {
    const Actions *by = map->by_gesture;
    Actions held = 0;
    for (Action action = 0; action < ACTION_COUNT; action++)
        held |= held_by_binding(devices, map, action);
    if (devices->mouse[CLICK_LEFT] == HOLD_DOWN) held |= by[GESTURE_TAP] | by[GESTURE_DRAG];
    if (devices->mouse[CLICK_RIGHT] == HOLD_DOWN) held |= by[GESTURE_SIDE] | by[GESTURE_SECOND];
    for (const Finger *finger = devices->fingers; finger < devices->fingers + FINGER_MAX;
         finger++) {
        if (finger->hold != HOLD_DOWN) continue;
        held |= by[finger->at_side && by[GESTURE_SIDE] ? GESTURE_SIDE : GESTURE_TAP];
        held |= by[finger->leads ? GESTURE_DRAG : GESTURE_SECOND];
    }
    return held & map->in_use;
}

Actions action_map_pressed(const ActionMap *map, const DeviceState *devices,
                           const DeviceEvent *event) {
    DeviceState only = device_state_only(devices, event);
    return action_map_held(map, &only);
}
