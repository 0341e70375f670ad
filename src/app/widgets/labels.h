/* What keys, actions and numbers are called on screen. */
#pragma once

#include "../input/device_state.h"
#include "dino/summary.h"

typedef struct Label {
    char text[96];
} Label;

PRINTF_LIKE(1) Label label(const char *format, ...);

/* Cut at a space to fit, with an ellipsis. */
Label label_shortened(Label full, int width);

/* Such as "1:07" or "2:05:00". */
Label label_duration(int64_t ms);

/* A stored run's score, its date, and its length with its date. */
Label label_score(const Summary *run);
Label label_date(const Summary *run);
Label label_when(const Summary *run);

const char *label_key(const DeviceState *devices, Key key);

/* What to press for a button on the screen, on the device in use: nothing for a finger. */
Label label_press(const DeviceState *devices, const char *key, Button button);

/* The first `most` of an action's keys, or of its buttons, with `between` between them. */
Label label_keys(const DeviceState *devices, const Binding *binding, int most, const char *between);
Label label_buttons(const Binding *binding, int most, const char *between);
