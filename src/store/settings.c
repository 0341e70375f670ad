/* What settings are, apart from their file. */
#include "dino/settings.h"

#include "dino/words.h"

#include <stdio.h>
#include <string.h>

Settings settings_defaults(void) {
    return (Settings){
        .effects_volume = 80,
        .music_volume = 50,
        .theme = THEME_DESERT,
        .vsync = true,
        .window_w = 1200,
        .window_h = 720,
        .rumble = true,
        .bindings.keys = {[ACTION_JUMP] = {KEY_SPACE, KEY_UP, KEY_W},
                          [ACTION_DUCK] = {KEY_DOWN, KEY_S},
                          [ACTION_UP] = {KEY_W, KEY_UP},
                          [ACTION_DOWN] = {KEY_S, KEY_DOWN},
                          [ACTION_LEFT] = {KEY_A, KEY_LEFT},
                          [ACTION_RIGHT] = {KEY_D, KEY_RIGHT},
                          [ACTION_FIRE] = {KEY_1, KEY_SPACE},
                          [ACTION_UP2] = {KEY_UP},
                          [ACTION_DOWN2] = {KEY_DOWN}},
        /* The second player has no buttons: a second pad's up and down serve. */
        .bindings.buttons = {[ACTION_JUMP] = {BUTTON_A, BUTTON_UP},
                             [ACTION_DUCK] = {BUTTON_B, BUTTON_DOWN},
                             [ACTION_UP] = {BUTTON_UP},
                             [ACTION_DOWN] = {BUTTON_DOWN},
                             [ACTION_LEFT] = {BUTTON_LEFT},
                             [ACTION_RIGHT] = {BUTTON_RIGHT},
                             [ACTION_FIRE] = {BUTTON_A, BUTTON_RIGHT_TRIGGER}},
        .game_speed = GAME_SPEED_FULL,
        .daylight = DAYLIGHT_CYCLE,
    };
}

bool key_is_reserved(Key key) {
    return key == KEY_ESCAPE || key == KEY_P || key == KEY_M || key == KEY_F1 || key == KEY_F11;
}

bool button_is_reserved(Button button) {
    return button == BUTTON_START;
}

bool window_size_parse(const char *text, int *w, int *h, Message *why) {
    char copy[32];
    size_t length = (size_t)snprintf(copy, sizeof copy, "%s", text);
    char *cross = length < sizeof copy ? strpbrk(copy, "xX") : NULL;
    if (cross) *cross = '\0';
    uint64_t width = 0, height = 0;
    if (!cross || !whole_parse(word_trim(copy), WINDOW_MIN_W, WINDOW_MAX, &width, why) ||
        !whole_parse(word_trim(cross + 1), WINDOW_MIN_H, WINDOW_MAX, &height, why))
        return refuse(why, "'%.40s' is not a size from %dx%d to %dx%d", text, WINDOW_MIN_W,
                      WINDOW_MIN_H, WINDOW_MAX, WINDOW_MAX);
    *w = (int)width;
    *h = (int)height;
    return true;
}
