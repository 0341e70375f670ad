/* An action as players, files and devices know it. Games that share a Control share its keys. */
#pragma once

#include "dino/device_event.h"

enum { KEYS_PER_ACTION = 3, BUTTONS_PER_ACTION = 2 };

/* Unused places hold KEY_NONE and BUTTON_NONE, after the used ones. */
typedef struct Binding {
    Key keys[KEYS_PER_ACTION];
    Button buttons[BUTTONS_PER_ACTION];
} Binding;

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_TAP,    /* the left button, or a finger */
    GESTURE_SIDE,   /* the right button, or a finger that is at the left or has swiped down */
    GESTURE_DRAG,   /* the left button, or the leading finger */
    GESTURE_SECOND, /* the right button, or another finger */
    GESTURE_COUNT
} Gesture;

typedef struct Control {
    const char *name; /* in `sim`, replays and settings */
    const char *title;
    /* The default. A control that has no key here cannot be bound, and is not in the settings. */
    Binding binding;
    Gesture gesture;
    /* How long it is held matters. So it stays held over a pause, and does not follow from the
     * press that starts a run. */
    bool sustained;
} Control;

static inline bool control_can_be_bound(const Control *control) {
    return control->binding.keys[0] != KEY_NONE;
}

extern const Control CONTROL_UP, CONTROL_DOWN, CONTROL_LEFT, CONTROL_RIGHT;

/* Every game's controls that can be bound, each once. The settings keep a Binding for each. */
enum { CONTROL_MAX = 32 };
typedef struct ControlList {
    const Control *list[CONTROL_MAX];
    int count;
} ControlList;

/* Only for the main thread. */
const ControlList *controls_to_bind(void);

/* Its place in the list, or -1. */
int control_index(const ControlList *all, const Control *control);
