#include "play_home.h"

static bool is_on_offer(const Play *play) {
    return play->phase == PHASE_OVER && play->phase_ms >= RESULT_AFTER_MS && !play->workbench->open;
}

/* A key that the player has given to the game stays the game's. */
static bool has_key(const Play *play) {
    return !bindings_have_key(&play->settings->bindings, PLAY_HOME_KEY);
}

bool play_is_press_for_home(const Play *play, const DeviceEvent *press, Rect field) {
    if (!is_on_offer(play)) return false;
    if (press->kind == DEVICE_KEY) return press->key == PLAY_HOME_KEY && has_key(play);
    if (press->kind == DEVICE_BUTTON) return press->button == BUTTON_BACK;
    return widget_hit(field, PLAY_HOME_BUTTON, press->x, press->y);
}

void play_draw_home_button(const Play *play, const Pen *pen) {
    if (!is_on_offer(play)) return;
    const DeviceState *devices = play->devices;
    Label cap =
        label_press(devices, has_key(play) ? label_key(devices, PLAY_HOME_KEY) : "", BUTTON_BACK);
    const char *key = cap.text;
    Area button = {FINGER_SIZE, CORNER_BUTTON_Y, 15 + (*key ? text_width(key) + 2 : 0), KEY_HINT_H};
    double middle = button.x + 7, eaves = button.y + 6;
    draw_rounded(pen, button, ROLE_PANEL);
    for (int row = 0; row < 4; row++)
        draw_rect(pen, (Area){middle - row, eaves - 4 + row, 2 * row + 1, 1}, ROLE_TEXT_DIM);
    draw_rect(pen, (Area){middle - 2, eaves, 2, 3}, ROLE_TEXT_DIM);
    draw_rect(pen, (Area){middle + 1, eaves, 2, 3}, ROLE_TEXT_DIM);
    draw_text(pen, button.x + 14, CORNER_BUTTON_Y + 2, text_style(ROLE_TEXT, ALIGN_LEFT), "%s",
              key);
}
