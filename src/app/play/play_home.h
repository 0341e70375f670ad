/* Beside the menu's button after a run, the way back to the start screen. */
#pragma once

#include "play.h"

#define PLAY_HOME_BUTTON ((Area){FINGER_SIZE, 0, FINGER_SIZE + 12, FINGER_SIZE})
#define PLAY_HOME_KEY ((Key)(KEY_A + 'h' - 'a'))

bool play_is_press_for_home(const Play *play, const DeviceEvent *press, Rect field);

/* Draws nothing while it is not on offer. */
void play_draw_home_button(const Play *play, const Pen *pen);
