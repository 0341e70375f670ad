/* Touch screens. Each finger keeps a small number of its own until it lifts. */
#include "dino/window.h"
#include "translate.h"

typedef struct Finger {
    bool down;
    SDL_TouchID screen;
    SDL_FingerID id;
} Finger;

static Finger fingers[FINGER_MAX];

/* The finger's number, or the first free one if it has just landed. Otherwise -1. */
static int number_of(const SDL_TouchFingerEvent *touch) {
    for (int i = 0; i < FINGER_MAX; i++)
        if (fingers[i].down && fingers[i].screen == touch->touchId &&
            fingers[i].id == touch->fingerId)
            return i;
    for (int i = 0; i < FINGER_MAX && touch->type == SDL_FINGERDOWN; i++)
        if (!fingers[i].down) return i;
    return -1;
}

/* A trackpad reports its fingers too, but they are steering the mouse. */
static bool is_screen(SDL_TouchID device) {
    return device != SDL_MOUSE_TOUCHID && SDL_GetTouchDeviceType(device) == SDL_TOUCH_DEVICE_DIRECT;
}

static int pixel_at(float fraction, int size) {
    return (int)clamp((int64_t)(fraction * (float)size), 0, size - 1);
}

void fingers_translate(const SDL_TouchFingerEvent *touch, EventHandler handler) {
    bool landed = touch->type == SDL_FINGERDOWN;
    int number = number_of(touch);
    if (number < 0 || (landed && !is_screen(touch->touchId))) return;
    fingers[number] = (Finger){touch->type != SDL_FINGERUP, touch->touchId, touch->fingerId};
    Rect area = renderer_area();
    emit(handler,
         (DeviceEvent){.kind = touch->type == SDL_FINGERMOTION ? DEVICE_POINTER : DEVICE_CLICK,
                       .down = landed,
                       .click = CLICK_TOUCH,
                       .finger = number,
                       .x = pixel_at(touch->x, area.w),
                       .y = pixel_at(touch->y, area.h)});
}
