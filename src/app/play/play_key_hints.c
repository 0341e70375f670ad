/* How to work the game, in words for the device that is in the player's hands. */
#include "play_panels.h"

#include "../input/pointer_stick.h"

Label play_how_to(const Play *play, const Binding *binding, int most) {
    return play->devices->by_pad ? label_buttons(binding, most, " or ")
                                 : label_keys(play->devices, binding, most, " or ");
}

Label play_press_for(const Play *play, Actions keys) {
    ActionMap map = play_action_map(play);
    const Game *game = play->session->setup.game;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!has_action(keys, action)) continue;
        bool at_side = game->controls[action]->gesture == GESTURE_SIDE;
        if (play->devices->by_touch) return label(at_side ? "Touch at the left" : "Touch");
        if (play->devices->by_pointer) return label(at_side ? "Right click" : "Click");
        return play_how_to(play, &map.bindings[action], 1);
    }
    return (Label){""};
}

/* Until anything is pressed, an upright window is taken for a phone. */
bool play_is_by_touch(const Play *play, Area screen) {
    const DeviceState *devices = play->devices;
    return devices->by_touch || (!devices->any_pressed && widget_is_narrow(screen));
}

/* A key for each direction in which a player steers, such as "W A S D"; or nothing. */
static Label steering_keys(const Play *play, const ActionMap *map, int player, Actions *named) {
    static const Control *const directions[] = {&CONTROL_UP, &CONTROL_LEFT, &CONTROL_DOWN,
                                                &CONTROL_RIGHT};
    Label keys = {""};
    for (int i = 0; i < COUNT_OF(directions); i++) {
        Action own = game_find_action(play->session->setup.game, directions[i]->name);
        Action action = ACTION_OF(player, own);
        if (own < 0 || !has_action(map->in_use, action)) continue;
        keys = label(*keys.text ? "%s %s" : "%s%s", keys.text,
                     play_how_to(play, &map->bindings[action], 1).text);
        *named |= ACTION_BIT(action);
    }
    return keys;
}

static void add(KeyHints *hints, Label key, const char *does) {
    if (hints->count < COUNT_OF(hints->list)) hints->list[hints->count++] = (KeyHint){key, does};
}

static KeyHints key_hints(const Play *play) {
    const Game *game = play->session->setup.game;
    ActionMap map = play_action_map(play);
    Actions named = 0;
    Label first = steering_keys(play, &map, 0, &named),
          second = steering_keys(play, &map, 1, &named);
    bool by_pad = play->devices->by_pad, two_players = *second.text && !by_pad;
    bool has_mouse = game->has_pointer || (game->steer && !two_players) || pointer_is_a_stick(game);
    KeyHints hints = {0};
    if (*first.text)
        add(&hints, by_pad ? label("Stick") : label(has_mouse ? "%s / Mouse" : "%s", first.text),
            two_players ? "Player 1" : "Move");
    if (two_players) add(&hints, label(game->steer ? "%s / Mouse" : "%s", second.text), "Player 2");
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (has_action(map.in_use & ~named, action) && control_can_be_bound(game->controls[action]))
            add(&hints, play_how_to(play, &map.bindings[action], 1), game->controls[action]->title);
    return hints;
}

static KeyHints touch_hints(const Play *play) {
    static const char *const words[GESTURE_COUNT] = {
        [GESTURE_TAP] = "Tap", [GESTURE_SIDE] = "At the left", [GESTURE_SECOND] = "Second finger"};
    const Game *game = play->session->setup.game;
    Actions in_use = play_action_map(play).in_use;
    KeyHints hints = {0};
    if (game->has_pointer || game->steer) add(&hints, label("Drag"), "Move");
    if (pointer_is_a_stick(game)) add(&hints, label("Hold a side or a corner"), "Move");
    for (Action action = 0; action < ACTIONS_PER_PLAYER; action++) {
        const Control *control = game->controls[action];
        if (has_action(in_use, action) && words[control->gesture])
            add(&hints, label("%s", words[control->gesture]), control->title);
    }
    return hints;
}

KeyHints play_key_hints(const Play *play, Area screen, bool with_menu) {
    if (play_is_by_touch(play, screen)) return touch_hints(play);
    KeyHints hints = key_hints(play);
    if (with_menu) add(&hints, play_menu_hint(play).key, play_menu_hint(play).does);
    return hints;
}

const char *play_tip(const Play *play) {
    const Run *run = &play->session->run;
    return run->game->tip ? run->game->tip(run->state) : "";
}
