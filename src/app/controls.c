#include "controls.h"

enum {
    CARRY_MS = 1000,      /* longer than the rise of any jump worth playing */
    POINTER_SAMPLE_MS = 8 /* a 1000 Hz mouse would only swell the replay */
};

static Action second_player(Action action) {
    return action == ACTION_UP ? ACTION_UP2 : action == ACTION_DOWN ? ACTION_DOWN2 : action;
}

Actions controls_in_use(const Setup *setup) {
    return setup->game->actions & ~setup->mode->unused;
}

bool controls_clash(Action action, Action other) {
    if (second_player(action) == second_player(other)) return false;
    for (int i = 0; i < GAME_COUNT; i++)
        if (has_action(GAMES[i]->actions, action) && has_action(GAMES[i]->actions, other))
            return true;
    return false;
}

void controls_start(Controls *controls, Input last) {
    controls->input = (Input){.pointer_x = last.pointer_x, .pointer_y = last.pointer_y};
    controls->pointer_x = last.pointer_x;
    controls->pointer_y = last.pointer_y;
    controls->carry_ms = 0;
}

void controls_resume(Controls *controls, Input last) {
    controls->latch = (Latch){.down = controls->latch.down};
    controls->input = last;
    bool carried = has_action(last.held & ~controls->latch.down, ACTION_JUMP);
    controls->carry_ms = carried ? CARRY_MS : 0;
}

static bool has_key(const Bindings *bindings, Action action, Key key) {
    for (int i = 0; i < KEYS_PER_ACTION; i++)
        if (bindings->keys[action][i] == key) return true;
    return false;
}

bool controls_binds(const Bindings *bindings, Key key) {
    for (Action action = 0; key != KEY_NONE && action < ACTION_BINDABLE_COUNT; action++)
        if (has_key(bindings, action, key)) return true;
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

Bindings controls_effective(const Bindings *bindings, Actions in_use) {
    Bindings effective = *bindings;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++) {
        Action other = second_player(action);
        if (other == action || !has_action(in_use, other)) continue;
        for (int i = 0, kept = 0; i < KEYS_PER_ACTION; i++) {
            Key key = bindings->keys[action][i];
            effective.keys[action][i] = KEY_NONE;
            if (!has_key(bindings, other, key)) effective.keys[action][kept++] = key;
        }
    }
    return effective;
}

static Actions held_by_keys(const DeviceState *devices, const Bindings *bindings, Actions in_use) {
    Bindings effective = controls_effective(bindings, in_use);
    Actions held = 0;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION && effective.keys[action][i] != KEY_NONE; i++)
            if (devices->keys[effective.keys[action][i]] == HOLD_DOWN) held |= ACTION_BIT(action);
    return held;
}

/* With two players, every other pad is the second player's. */
static int player_of_pad(int pad, Actions in_use) {
    return has_action(in_use, ACTION_UP2) ? pad % 2 : 0;
}

static Actions held_by_pad(const DeviceState *devices, int pad, const Bindings *bindings,
                           Actions in_use) {
    Actions held = 0;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int i = 0; i < BUTTONS_PER_ACTION; i++)
            if (devices->buttons[pad][bindings->buttons[action][i]] == HOLD_DOWN)
                held |= ACTION_BIT(player_of_pad(pad, in_use) ? second_player(action) : action);
    return held;
}

static Actions held_by_pointers(const DeviceState *devices, Actions in_use) {
    Actions held = 0;
    if (devices->mouse[CLICK_LEFT] == HOLD_DOWN)
        held |= ACTION_BIT(ACTION_GRAB) | ACTION_BIT(ACTION_JUMP);
    if (devices->mouse[CLICK_RIGHT] == HOLD_DOWN)
        held |= ACTION_BIT(ACTION_DUCK) | ACTION_BIT(ACTION_FIRE);
    for (const Finger *finger = devices->fingers; finger < devices->fingers + FINGER_MAX;
         finger++) {
        if (finger->hold != HOLD_DOWN) continue;
        bool ducks = finger->ducks && has_action(in_use, ACTION_DUCK);
        held |= ACTION_BIT(ducks ? ACTION_DUCK : ACTION_JUMP);
        held |= ACTION_BIT(finger->leads ? ACTION_GRAB : ACTION_FIRE);
    }
    return held;
}

static Actions held_by_all(const DeviceState *devices, const Bindings *bindings, Actions in_use) {
    Actions held = held_by_keys(devices, bindings, in_use) | held_by_pointers(devices, in_use);
    for (int pad = 0; pad < PAD_MAX; pad++)
        held |= held_by_pad(devices, pad, bindings, in_use);
    return held & in_use;
}

Actions controls_pressed(const DeviceState *devices, const DeviceEvent *event,
                         const Bindings *bindings, Actions in_use) {
    DeviceState only = device_state_only(devices, event);
    return held_by_all(&only, bindings, in_use);
}

static void note_device(Controls *controls, const DeviceEvent *event, Actions pressed,
                        Actions in_use) {
    const Actions second = ACTION_BIT(ACTION_UP2) | ACTION_BIT(ACTION_DOWN2);
    if (event->kind == DEVICE_BUTTON)
        controls->pad_of_player[player_of_pad(event->pad, in_use)] = event->pad + 1;
    else if (pressed)
        controls->pad_of_player[(pressed & second) != 0] = 0;
    if (!(in_use & second)) controls->pad_of_player[1] = 0;
}

bool controls_use_pad(const Controls *controls, int pad) {
    return controls->pad_of_player[0] == pad + 1 || controls->pad_of_player[1] == pad + 1;
}

void controls_update(Controls *controls, const DeviceState *devices, const DeviceEvent *event,
                     const Bindings *bindings, const Run *run, Actions in_use, Rect field) {
    const Game *game = run->game;
    Actions held = held_by_all(devices, bindings, in_use);
    if (event->down && !event->repeat) {
        Actions pressed = controls_pressed(devices, event, bindings, in_use);
        note_device(controls, event, pressed, in_use);
        if (game->repressable)
            latch_repress(&controls->latch, pressed & game->repressable(run->state));
    }
    latch_set(&controls->latch, held);

    bool points = event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER;
    if (field.w == 0 || !has_action(in_use, ACTION_GRAB) ||
        !(points || has_action(held, ACTION_GRAB)))
        return;
    WorldScale scale = world_scale_fit(game->field, field);
    world_scale_point(&scale, devices->x, devices->y, &controls->pointer_x, &controls->pointer_y);
    /* A click is placed exactly. */
    if (event->kind == DEVICE_CLICK) controls->ticks_since_sample = POINTER_SAMPLE_MS;
}

Input controls_take(Controls *controls) {
    if (controls->carry_ms > 0 && latch_is_waiting(&controls->latch)) {
        /* Let the carried jump go for one tick, so that a new press counts as one. */
        controls->carry_ms = 0;
        controls->input.held = 0;
        return controls->input;
    }
    controls->input.held = latch_take(&controls->latch);
    if (controls->carry_ms > 0) {
        controls->carry_ms--;
        controls->input.held |= ACTION_BIT(ACTION_JUMP);
    }
    if (++controls->ticks_since_sample >= POINTER_SAMPLE_MS) {
        controls->ticks_since_sample = 0;
        controls->input.pointer_x = controls->pointer_x;
        controls->input.pointer_y = controls->pointer_y;
    }
    return controls->input;
}
