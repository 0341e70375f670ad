#include "virtual_pad.h"

#include "dino/events.h"
#include "dino/window.h"

int virtual_pads_start(void **cmocka_state) {
    (void)cmocka_state;
    Message why;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (!window_open((WindowRequest){.width = 640, .height = 360}, RENDERER_SOFTWARE, &why))
        fail_msg("%s", why.text);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    pads_start();
    return 0;
}

int virtual_pads_stop(void **cmocka_state) {
    (void)cmocka_state;
    window_close();
    return 0;
}

static void hear(void *context, const DeviceEvent *event) {
    (void)context;
    user_send(*event);
}

void virtual_pads_deliver(void) {
    events_deliver((EventHandler){hear, NULL});
}

SDL_Joystick *virtual_pad_plug(void) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    virtual_pads_deliver();
    virtual_pad_push(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    virtual_pad_push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return pad;
}

void virtual_pad_unplug(SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
    virtual_pads_deliver();
}

void virtual_pad_hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
    virtual_pads_deliver();
}

void virtual_pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button) {
    virtual_pad_hold(pad, button, true);
    virtual_pad_hold(pad, button, false);
}

void virtual_pad_push(SDL_Joystick *pad, SDL_GameControllerAxis axis, int value) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)value), 0);
    virtual_pads_deliver();
}
