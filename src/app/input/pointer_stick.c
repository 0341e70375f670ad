#include "pointer_stick.h"

#include "dino/world_scale.h"

static Actions action_for(const Game *game, const Control *control) {
    Action action = game_find_action(game, control->name);
    return action < 0 ? 0 : ACTION_BIT(action);
}

bool pointer_is_a_stick(const Game *game) {
    return !game->has_pointer && !game->steer && action_for(game, &CONTROL_LEFT);
}

/* The middle third pushes neither way. */
static Actions push(Fixed at, Fixed length, Actions lower, Actions higher) {
    return at < length / 3 ? lower : at > length - length / 3 ? higher : 0;
}

Actions pointer_stick_held(const DeviceState *devices, const Game *game, Rect field) {
    bool is_pressed = devices->mouse[CLICK_LEFT] == HOLD_DOWN || device_state_finger_leads(devices);
    if (field.w == 0 || !is_pressed || !pointer_is_a_stick(game)) return 0;
    WorldScale scale = world_scale_fit(game->field, field);
    Fixed x, y;
    world_scale_point(&scale, devices->x, devices->y, &x, &y);
    return push(x - game->field.x, game->field.w, action_for(game, &CONTROL_LEFT),
                action_for(game, &CONTROL_RIGHT)) |
           push(y - game->field.y, game->field.h, action_for(game, &CONTROL_DOWN),
                action_for(game, &CONTROL_UP));
}
