/* What is down on every device. It gets each event before any screen does, so it is right
 * whichever screen was showing when a key went down or came up. */
#pragma once

#include "dino/draw_list.h"
#include "dino/settings.h"

typedef enum Hold {
    HOLD_UP,
    HOLD_DOWN,
    HOLD_SPENT /* down, but pressed for something other than the game, such as a menu */
} Hold;

typedef struct Finger {
    Hold hold;
    int start_y;
    bool swiped;  /* downward */
    bool at_side; /* it came down in the side area, or has swiped downward */
    bool leads;   /* no other was leading when it came down, so it is the pointer */
} Finger;

typedef struct DeviceState {
    Hold keys[KEY_COUNT];
    Hold buttons[PAD_MAX][BUTTON_COUNT];
    Hold mouse[CLICK_TOUCH];
    Finger fingers[FINGER_MAX];
    int x, y;                          /* of the mouse or the leading finger, in window pixels */
    bool by_pad, by_pointer, by_touch; /* which was pressed last */
    bool any_pressed;
    bool shift;
    char printed[KEY_COUNT][8]; /* on each key by the user's layout, where the typeface has it */
} DeviceState;

/* `field` is the part of the window that shows the game. */
void device_state_follow(DeviceState *devices, const DeviceEvent *event, Rect field);

/* What `event` presses does nothing in the game until it is pressed anew. */
void device_state_spend(DeviceState *devices, const DeviceEvent *event);

/* Those of a range of keys that are spent count for the game again. */
void device_state_reclaim(DeviceState *devices, Key first, Key last);

bool device_state_finger_leads(const DeviceState *devices);

/* Devices that hold only what `event` has pressed. */
DeviceState device_state_only(const DeviceState *devices, const DeviceEvent *event);

/* In the left third of the field a finger makes GESTURE_SIDE, and not GESTURE_TAP. */
enum { SIDE_AREA_PARTS = 3 };

/* A game learns where the pointer is this often. A 1000 Hz mouse would only swell the replay. */
enum { POINTER_SAMPLE_MS = 8 };
