#include "controls.h"

#include "pointer_stick.h"

enum { CARRY_MS = 1000 }; /* longer than the rise of any jump worth playing */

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

static void note_device(Controls *controls, const DeviceEvent *event, Actions pressed,
                        const ActionMap *map) {
    for (int player = 0; player < PLAYER_MAX; player++)
        if (actions_of(player, pressed) || !actions_of(player, map->in_use))
            controls->pad_of_player[player] = 0;
    if (event->kind == DEVICE_BUTTON)
        controls->pad_of_player[action_map_player_of_pad(map, event->pad)] = event->pad + 1;
}

bool controls_use_pad(const Controls *controls, int pad) {
    return controls->pad_of_player[0] == pad + 1 || controls->pad_of_player[1] == pad + 1;
}

void controls_update(Controls *controls, const DeviceState *devices, const DeviceEvent *event,
                     const ActionMap *map, const Run *run, Rect field) {
    const Game *game = run->game;
    Actions held = action_map_held(map, devices) | pointer_stick_held(devices, game, field);
    if (event->down && !event->repeat) {
        Actions pressed = action_map_pressed(map, devices, event);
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
