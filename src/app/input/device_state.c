#include "device_state.h"

#include "dino/world_scale.h"

#include <stdio.h>
#include <string.h>

enum { SWIPE_TEXT_PIXELS = 8 };

static Hold *hold_of(DeviceState *devices, const DeviceEvent *event) {
    if (event->kind == DEVICE_KEY) return &devices->keys[event->key];
    if (event->kind == DEVICE_BUTTON) return &devices->buttons[event->pad][event->button];
    if (event->kind != DEVICE_CLICK) return NULL;
    return event->click == CLICK_TOUCH ? &devices->fingers[event->finger].hold
                                       : &devices->mouse[event->click];
}

bool device_state_finger_leads(const DeviceState *devices) {
    for (int i = 0; i < FINGER_MAX; i++)
        if (devices->fingers[i].hold == HOLD_DOWN && devices->fingers[i].leads) return true;
    return false;
}

static void follow_pointer(DeviceState *devices, const DeviceEvent *event, Rect field) {
    if (event->click == CLICK_TOUCH) {
        Finger *finger = &devices->fingers[event->finger];
        if (event->down)
            *finger = (Finger){.start_y = event->y,
                               .at_side = event->x < field.w / SIDE_AREA_PARTS,
                               .leads = !device_state_finger_leads(devices)};
        finger->swiped |=
            event->y - finger->start_y > SWIPE_TEXT_PIXELS * world_scale_ui_zoom(field);
        finger->at_side |= finger->swiped;
        if (!finger->leads) return;
    }
    devices->x = event->x;
    devices->y = event->y;
}

void device_state_follow(DeviceState *devices, const DeviceEvent *event, Rect field) {
    if (event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER)
        follow_pointer(devices, event, field);
    if (event->kind == DEVICE_FOCUS && !event->down) { /* only pads still report what is let go */
        memset(devices->keys, 0, sizeof devices->keys);
        memset(devices->mouse, 0, sizeof devices->mouse);
        memset(devices->fingers, 0, sizeof devices->fingers);
    }
    if (event->kind == DEVICE_PAD_LOST)
        memset(devices->buttons[event->pad], 0, sizeof *devices->buttons);
    if (event->kind == DEVICE_LAYOUT)
        snprintf(devices->printed[event->key], sizeof *devices->printed, "%s",
                 text_is_drawable(event->text) ? event->text : "");
    if (event->kind == DEVICE_KEY) devices->shift = event->shift;
    Hold *hold = hold_of(devices, event);
    if (hold && event->down) {
        devices->any_pressed = true;
        devices->by_pad = event->kind == DEVICE_BUTTON;
        devices->by_pointer = event->kind == DEVICE_CLICK;
        devices->by_touch = devices->by_pointer && event->click == CLICK_TOUCH;
    }
    if (hold && !(event->repeat && *hold == HOLD_SPENT)) *hold = event->down ? HOLD_DOWN : HOLD_UP;
}

void device_state_spend(DeviceState *devices, const DeviceEvent *event) {
    Hold *hold = hold_of(devices, event);
    if (hold && event->down && !event->repeat) *hold = HOLD_SPENT;
}

void device_state_reclaim(DeviceState *devices, Key first, Key last) {
    for (Key key = first; key <= last; key++)
        if (devices->keys[key] == HOLD_SPENT) devices->keys[key] = HOLD_DOWN;
}

DeviceState device_state_only(const DeviceState *devices, const DeviceEvent *event) {
    DeviceState all = *devices, only = {0};
    if (event->click == CLICK_TOUCH) only.fingers[event->finger] = devices->fingers[event->finger];
    if (hold_of(&all, event)) *hold_of(&only, event) = *hold_of(&all, event);
    return only;
}
