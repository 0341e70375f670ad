#include "hands.h"

#include "dino/world_scale.h"

#include <string.h>

enum { SWIPE_TEXT_PIXELS = 8 };

static Hold *hold_of(Hands *hands, const DeviceEvent *event) {
    if (event->kind == DEVICE_KEY) return &hands->keys[event->key];
    if (event->kind == DEVICE_BUTTON) return &hands->buttons[event->pad][event->button];
    if (event->kind != DEVICE_CLICK) return NULL;
    return event->click == CLICK_TOUCH ? &hands->fingers[event->finger].hold
                                       : &hands->mouse[event->click];
}

Rect hands_duck_area(Rect field) {
    return (Rect){0, 0, field.w / 3, field.h};
}

static bool a_finger_leads(const Hands *hands) {
    for (int i = 0; i < FINGER_MAX; i++)
        if (hands->fingers[i].hold == HOLD_DOWN && hands->fingers[i].leads) return true;
    return false;
}

static void follow_pointer(Hands *hands, const DeviceEvent *event, Rect field) {
    if (event->click == CLICK_TOUCH) {
        Finger *finger = &hands->fingers[event->finger];
        if (event->down)
            *finger = (Finger){.start_y = event->y,
                               .ducks = event->x < hands_duck_area(field).w,
                               .leads = !a_finger_leads(hands)};
        finger->ducks |=
            event->y - finger->start_y > SWIPE_TEXT_PIXELS * world_scale_ui_zoom(field);
        if (!finger->leads) return;
    }
    hands->x = event->x;
    hands->y = event->y;
}

/* Out of focus, only pads still report what is let go. */
static void let_go_of_all_but_pads(Hands *hands) {
    memset(hands->keys, 0, sizeof hands->keys);
    memset(hands->mouse, 0, sizeof hands->mouse);
    memset(hands->fingers, 0, sizeof hands->fingers);
}

void hands_follow(Hands *hands, const DeviceEvent *event, Rect field) {
    if (event->kind == DEVICE_CLICK || event->kind == DEVICE_POINTER)
        follow_pointer(hands, event, field);
    if (event->kind == DEVICE_FOCUS && !event->down) let_go_of_all_but_pads(hands);
    if (event->kind == DEVICE_PAD_LOST)
        memset(hands->buttons[event->pad], 0, sizeof *hands->buttons);
    Hold *hold = hold_of(hands, event);
    if (hold && !(event->repeat && *hold == HOLD_SPENT)) *hold = event->down ? HOLD_DOWN : HOLD_UP;
}

void hands_spend(Hands *hands, const DeviceEvent *event) {
    Hold *hold = hold_of(hands, event);
    if (hold && event->down && !event->repeat) *hold = HOLD_SPENT;
}

Hands hands_only(const Hands *hands, const DeviceEvent *event) {
    Hands all = *hands, only = {0};
    if (event->click == CLICK_TOUCH) only.fingers[event->finger] = hands->fingers[event->finger];
    if (hold_of(&all, event)) *hold_of(&only, event) = *hold_of(&all, event);
    return only;
}
