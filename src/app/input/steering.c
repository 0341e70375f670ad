#include "steering.h"

#include <stdlib.h>

enum { NUDGES_TO_CROSS = 40 }; /* the field's height */

/* A finger that steers keeps its player until it lifts, whoever else touches that half. */
static bool finger_steers(const Steering *steering, const DeviceState *devices, int finger) {
    int player = steering->player_of_finger[finger], first = steering->aims[player].finger;
    bool is_taken = first != finger && devices->fingers[first].hold == HOLD_DOWN &&
                    steering->player_of_finger[first] == player;
    return devices->fingers[finger].hold == HOLD_DOWN && !is_taken;
}

static bool mouse_takes_over(Steering *steering, bool clicked, Fixed y, Fixed nudge) {
    if (!steering->mouse_is_parked) steering->parked_y = y;
    steering->mouse_is_parked = !clicked && llabs(y - steering->parked_y) < nudge;
    return !steering->mouse_is_parked;
}

void steering_follow(Steering *steering, const DeviceState *devices, const DeviceEvent *event,
                     const Game *game, bool two_players, Rect field) {
    if (field.w == 0 || !game->steer) {
        *steering = (Steering){0};
        return;
    }
    if (event->kind != DEVICE_CLICK && event->kind != DEVICE_POINTER) return;
    WorldScale scale = world_scale_fit(game->field, field);
    Fixed x, y;
    world_scale_point(&scale, event->x, event->y, &x, &y);

    Aim *aim = &steering->aims[two_players];
    if (event->click == CLICK_TOUCH) {
        int *player = &steering->player_of_finger[event->finger];
        if (event->down) *player = two_players && event->x >= field.x + field.w / 2;
        if (!finger_steers(steering, devices, event->finger)) return;
        aim = &steering->aims[*player];
        aim->finger = event->finger;
    } else if (!aim->is_set &&
               !mouse_takes_over(steering, event->down, y, game->field.h / NUDGES_TO_CROSS)) {
        return;
    }
    if (!aim->is_set) aim->sampled_y = y;
    aim->is_set = true;
    aim->y = y;
}

Actions steering_take(Steering *steering, const Run *run, Actions held) {
    Actions steered = 0;
    for (int player = 0; player < PLAYER_MAX && run->game->steer; player++) {
        Aim *aim = &steering->aims[player];
        if (actions_of(player, held)) aim->is_set = false;
        if (run->ms % POINTER_SAMPLE_MS == 0) aim->sampled_y = aim->y;
        if (aim->is_set) steered |= run->game->steer(run->state, player, aim->sampled_y);
    }
    return steered;
}
