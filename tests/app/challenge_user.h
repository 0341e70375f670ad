/* The user who copies a challenge. */
#pragma once

#include "support/user.h"

#include "dino/run_code.h"

#include <string.h>

/* Its score rises with time, and its constants are no release's. */
#define RUNNER SHORT_RUNNER " --set runner.point_rate=10 --set runner.clear_time=1000"

static Replay found;

static inline void press_ctrl(Key key) {
    user_send((DeviceEvent){.kind = DEVICE_KEY, .key = key, .down = true, .ctrl = true});
    user_key(key, false);
}

static inline void point_at(Click click, Area area) {
    int zoom = world_scale_ui_zoom(user.window);
    user_click(click, (int)((area.x + area.w / 2) * zoom), (int)((area.y + area.h / 2) * zoom));
}

static inline void type(const char *text) {
    assert_true(user.asked.typing);
    user_send((DeviceEvent){.kind = DEVICE_TEXT, .text = text});
}

static inline const Replay *copied(void) {
    Message why;
    if (!run_code_read(&found, user.clipboard, strlen(user.clipboard), &why))
        fail_msg("%s", why.text);
    return &found;
}

static inline void lose_after(int64_t ms) {
    user_play(0);
    user_play_by_hand(ms);
    user_lose();
}

/* A newline stands for the last key. */
static inline void point_at_keys(Click click, const char *letters) {
    KeypadLayout layout = keypad_lay_out(&user.app->challenges.keypad, widget_screen(user.window));
    for (; *letters; letters++)
        for (int i = 0; i < layout.count; i++)
            if (*letters == '\n' ? layout.keys[i].job == FINISHES
                                 : layout.keys[i].letter == *letters)
                point_at(click, layout.keys[i].area);
}

static inline int free_found(__attribute__((unused)) void **state) {
    replay_free(&found);
    return 0;
}
