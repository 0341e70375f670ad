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
    *controls = (Controls){.pointer_x = last.pointer_x, .pointer_y = last.pointer_y};
}

void controls_release(Controls *controls) {
    *controls = (Controls){.pointer_x = controls->pointer_x, .pointer_y = controls->pointer_y};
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

static Actions held_by_keys(const Controls *controls, const Bindings *bindings, Actions in_use) {
    Bindings effective = controls_effective(bindings, in_use);
    Actions held = 0;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int i = 0; i < KEYS_PER_ACTION && effective.keys[action][i] != KEY_NONE; i++)
            if (controls->keys[effective.keys[action][i]]) held |= ACTION_BIT(action);
    return held;
}

/* With two players, every other pad is the second player's. */
static Actions held_by_pad(const Controls *controls, int pad, const Bindings *bindings,
                           Actions in_use) {
    bool second = pad % 2 == 1 && has_action(in_use, ACTION_UP2);
    Actions held = 0;
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int i = 0; i < BUTTONS_PER_ACTION; i++)
            if (controls->buttons[pad][bindings->buttons[action][i]])
                held |= ACTION_BIT(second ? second_player(action) : action);
    return held;
}

static Actions held_by_pointer(const Controls *controls) {
    bool touched = controls->clicks[CLICK_TOUCH];
    Actions held = 0;
    if (controls->clicks[CLICK_LEFT] || touched) held |= ACTION_BIT(ACTION_GRAB);
    if (controls->clicks[CLICK_LEFT] || (touched && !controls->swiped))
        held |= ACTION_BIT(ACTION_JUMP);
    if (controls->clicks[CLICK_RIGHT] || (touched && controls->swiped))
        held |= ACTION_BIT(ACTION_DUCK);
    if (controls->clicks[CLICK_RIGHT]) held |= ACTION_BIT(ACTION_FIRE);
    return held;
}

static void follow_pointer(Controls *controls, const DeviceEvent *event, const Game *game,
                           Rect window) {
    if (event->kind == DEVICE_CLICK) {
        controls->clicks[event->click] = event->down;
        controls->touch_y = event->y;
        controls->swiped = false;
        controls->ticks_since_sample = POINTER_SAMPLE_MS; /* a click is placed exactly */
    }
    const int swipe_ui_pixels = 8;
    if (event->y - controls->touch_y > swipe_ui_pixels * world_scale_ui_zoom(window))
        controls->swiped = true;
    WorldScale scale = world_scale_fit(game->field, window);
    if (has_action(game->actions, ACTION_GRAB))
        world_scale_point(&scale, event->x, event->y, &controls->pointer_x, &controls->pointer_y);
}

void controls_hear(Controls *controls, const DeviceEvent *event, const Bindings *bindings,
                   const Setup *setup, Rect window) {
    if (event->kind == DEVICE_KEY && !event->repeat) controls->keys[event->key] = event->down;
    if (event->kind == DEVICE_BUTTON) controls->buttons[event->pad][event->button] = event->down;
    if (event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER)
        follow_pointer(controls, event, setup->game, window);

    Actions in_use = controls_in_use(setup);
    Actions held = held_by_keys(controls, bindings, in_use) | held_by_pointer(controls);
    for (int pad = 0; pad < PAD_MAX; pad++)
        held |= held_by_pad(controls, pad, bindings, in_use);
    latch_set(&controls->latch, held & in_use);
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
