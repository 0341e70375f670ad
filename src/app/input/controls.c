#include "controls.h"

#include "pointer_stick.h"

enum {
    CARRY_MS = 1000,      /* longer than the rise of any jump worth playing */
    POINTER_SAMPLE_MS = 8 /* a 1000 Hz mouse would only swell the replay */
};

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
    const ControlList all = controls_to_bind();
    ActionMap map = {.in_use = game_actions(setup->game, setup->mode)};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!has_action(map.in_use, action)) continue;
        const Control *control = setup->game->controls[action];
        int index = control_index(&all, control);
        if (index >= 0) map.bindings[action] = bindings->of[index];
        if (control->sustained) map.sustained |= ACTION_BIT(action);
        map.by_gesture[control->gesture] |= ACTION_BIT(action);
        if (action >= ACTIONS_PER_PLAYER)
            give_keys_away(&map.bindings[action % ACTIONS_PER_PLAYER], &map.bindings[action]);
    }
    return map;
}

bool controls_binds(const Bindings *bindings, Key key) {
    for (int i = 0; key != KEY_NONE && i < CONTROL_MAX; i++)
        if (has_key(&bindings->of[i], key)) return true;
    return false;
}

static bool binds_either(const Bindings *bindings, Key left) {
    return controls_binds(bindings, left) ||
           controls_binds(bindings, left + KEY_RIGHT_CTRL - KEY_LEFT_CTRL);
}

/* In play a finger may well lie on Ctrl. Alt+Enter is the game's own. */
bool controls_is_shortcut(const Bindings *bindings, const DeviceEvent *event, bool in_play) {
    if (event->kind != DEVICE_KEY || !event->down || event->key >= KEY_LEFT_CTRL) return false;
    return event->super || (event->ctrl && !in_play && !binds_either(bindings, KEY_LEFT_CTRL)) ||
           (event->alt && event->key != KEY_ENTER && !binds_either(bindings, KEY_LEFT_ALT));
}

void controls_start(Controls *controls, Input last) {
    controls->input = (Input){.pointer_x = last.pointer_x, .pointer_y = last.pointer_y};
    controls->pointer_x = last.pointer_x;
    controls->pointer_y = last.pointer_y;
    controls->carry_ms = 0;
}

void controls_resume(Controls *controls, Input last, const ActionMap *map) {
    controls->latch = (Latch){.down = controls->latch.down};
    controls->input = last;
    controls->carried = last.held & ~controls->latch.down & map->sustained;
    controls->carry_ms = controls->carried ? CARRY_MS : 0;
}

/* With two players, every other pad is the second player's. */
static int player_of_pad(int pad, const ActionMap *map) {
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
                                       ? ACTION_OF(player_of_pad(pad, map), action)
                                       : action);
    return held;
}

static Actions held_by_devices(const DeviceState *devices, const ActionMap *map) {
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

Actions controls_pressed(const DeviceState *devices, const DeviceEvent *event,
                         const ActionMap *map) {
    DeviceState only = device_state_only(devices, event);
    return held_by_devices(&only, map);
}

static void note_device(Controls *controls, const DeviceEvent *event, Actions pressed,
                        const ActionMap *map) {
    for (int player = 0; player < PLAYER_MAX; player++)
        if (actions_of(player, pressed) || !actions_of(player, map->in_use))
            controls->pad_of_player[player] = 0;
    if (event->kind == DEVICE_BUTTON)
        controls->pad_of_player[player_of_pad(event->pad, map)] = event->pad + 1;
}

bool controls_use_pad(const Controls *controls, int pad) {
    return controls->pad_of_player[0] == pad + 1 || controls->pad_of_player[1] == pad + 1;
}

void controls_update(Controls *controls, const DeviceState *devices, const DeviceEvent *event,
                     const ActionMap *map, const Run *run, Rect field) {
    const Game *game = run->game;
    Actions held = held_by_devices(devices, map) | pointer_stick_held(devices, game, field);
    if (event->down && !event->repeat) {
        Actions pressed = controls_pressed(devices, event, map);
        note_device(controls, event, pressed, map);
        if (game->repressable)
            latch_repress(&controls->latch, pressed & game->repressable(run->state));
    }
    latch_set(&controls->latch, held);
    steering_follow(&controls->steering, devices, event, game, actions_of(1, map->in_use), field);

    bool points = event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER ||
                  held & map->by_gesture[GESTURE_DRAG];
    if (field.w == 0 || !game->has_pointer || !points) return;
    WorldScale scale = world_scale_fit(game->field, field);
    world_scale_point(&scale, devices->x, devices->y, &controls->pointer_x, &controls->pointer_y);
    /* A click is placed exactly. */
    if (event->kind == DEVICE_CLICK) controls->ticks_since_sample = POINTER_SAMPLE_MS;
}

Input controls_take(Controls *controls) {
    if (controls->carry_ms > 0 && latch_is_waiting(&controls->latch)) {
        /* Let what is carried go for one tick, so that a new press counts as one. */
        controls->carry_ms = 0;
        controls->input.held = 0;
        return controls->input;
    }
    controls->input.held = latch_take(&controls->latch);
    if (controls->carry_ms > 0) {
        controls->carry_ms--;
        controls->input.held |= controls->carried;
    }
    if (++controls->ticks_since_sample >= POINTER_SAMPLE_MS) {
        controls->ticks_since_sample = 0;
        controls->input.pointer_x = controls->pointer_x;
        controls->input.pointer_y = controls->pointer_y;
    }
    return controls->input;
}
