/* Game controllers. */
#include "translate.h"

/* An axis counts as pushed beyond the first and as let go below the second. Drift stays far under
 * both, and the gap between them stops a stick at the edge from chattering. */
enum { AXIS_PUSHED = 19000, AXIS_LET_GO = 13000 };
enum { RUMBLE_STRENGTH = 0xb000, RUMBLE_MS = 180, LOOK_FOR_PADS_MS = 1000 };

typedef struct Pad {
    SDL_GameController *controller; /* NULL for a free slot */
    SDL_JoystickID id;
    uint64_t identity;           /* of the last pad in this slot */
    uint32_t by_button, by_axis; /* the Buttons that are down, one bit each */
} Pad;

static Pad pads[PAD_MAX];
static bool started;
static Uint64 polled_ms;

static const Button buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = BUTTON_A,
    [SDL_CONTROLLER_BUTTON_B] = BUTTON_B,
    [SDL_CONTROLLER_BUTTON_X] = BUTTON_X,
    [SDL_CONTROLLER_BUTTON_Y] = BUTTON_Y,
    [SDL_CONTROLLER_BUTTON_BACK] = BUTTON_BACK,
    [SDL_CONTROLLER_BUTTON_START] = BUTTON_START,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = BUTTON_LEFT_STICK,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = BUTTON_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = BUTTON_LEFT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = BUTTON_RIGHT_SHOULDER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = BUTTON_RIGHT,
};

static const struct {
    Button negative, positive;
} axes[SDL_CONTROLLER_AXIS_MAX] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {BUTTON_LEFT, BUTTON_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {BUTTON_UP, BUTTON_DOWN},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {BUTTON_NONE, BUTTON_LEFT_TRIGGER},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {BUTTON_NONE, BUTTON_RIGHT_TRIGGER},
};

void pads_start(void) {
    /* Left to itself SDL wakes a thousand times a second while a pad is plugged in. */
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_SetHint(SDL_HINT_ACCELEROMETER_AS_JOYSTICK, "0");
    SDL_zeroa(pads);
    started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

static bool any_pad(void) {
    for (int i = 0; i < PAD_MAX; i++)
        if (pads[i].controller) return true;
    return false;
}

int pads_poll_interval_ms(Activity activity) {
    if (!any_pad() || activity == ACTIVITY_AWAY) return LOOK_FOR_PADS_MS;
    return activity == ACTIVITY_MOVING ? 4 : 50;
}

void pads_poll(void) {
    Uint64 now_ms = SDL_GetTicks64();
    if (!started || (!any_pad() && now_ms - polled_ms < LOOK_FOR_PADS_MS)) return;
    polled_ms = now_ms;
    SDL_GameControllerUpdate();
}

void pads_rumble(unsigned which) {
    for (Pad *pad = pads; pad < pads + PAD_MAX; pad++)
        if (pad->controller && which >> (pad - pads) & 1)
            SDL_GameControllerRumble(pad->controller, RUMBLE_STRENGTH, RUMBLE_STRENGTH, RUMBLE_MS);
}

static Pad *find(SDL_JoystickID id) {
    for (Pad *pad = pads; pad < pads + PAD_MAX; pad++)
        if (pad->controller && pad->id == id) return pad;
    return NULL;
}

/* Its model, and its serial number if it has one. */
static uint64_t identity_of(SDL_GameController *controller) {
    SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < sizeof model.data; i++)
        hash = hash_add(hash, model.data[i]);
    for (const char *serial = SDL_GameControllerGetSerial(controller); serial && *serial; serial++)
        hash = hash_add(hash, *serial);
    return hash;
}

/* The slot that it had before, so that it is the same player again; or else the first free one. */
static Pad *slot_for(uint64_t identity) {
    Pad *first = NULL;
    for (Pad *pad = pads; pad < pads + PAD_MAX; pad++) {
        if (pad->controller) continue;
        if (pad->identity == identity) return pad;
        if (!first) first = pad;
    }
    return first;
}

static void connect(int device, EventHandler handler) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    bool has_free_slot = slot_for(0) != NULL;
    if (find(id) || !has_free_slot) return;
    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (!controller) return;
    uint64_t identity = identity_of(controller);
    Pad *pad = slot_for(identity);
    *pad = (Pad){controller, id, .identity = identity};
    emit(handler, (DeviceEvent){.kind = DEVICE_PAD_FOUND, .pad = (int)(pad - pads)});
}

static void disconnect(Pad *pad, EventHandler handler) {
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){.identity = pad->identity};
    emit(handler, (DeviceEvent){.kind = DEVICE_PAD_LOST, .pad = (int)(pad - pads)});
}

/* The stick and the direction pad share Buttons, which are down while either holds them. */
static void set_button(Pad *pad, uint32_t *source, Button button, bool down, EventHandler handler) {
    uint32_t bit = 1U << button;
    bool was_down = (pad->by_button | pad->by_axis) & bit;
    *source = down ? *source | bit : *source & ~bit;
    bool is_down = (pad->by_button | pad->by_axis) & bit;
    DeviceEvent event = {
        .kind = DEVICE_BUTTON, .pad = (int)(pad - pads), .button = button, .down = is_down};
    if (button != BUTTON_NONE && is_down != was_down) emit(handler, event);
}

static void set_axis(Pad *pad, Button button, int value, EventHandler handler) {
    int needed = pad->by_axis & 1U << button ? AXIS_LET_GO : AXIS_PUSHED;
    set_button(pad, &pad->by_axis, button, value > needed, handler);
}

void pads_translate(const SDL_Event *event, EventHandler handler) {
    Pad *pad = NULL;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: connect(event->cdevice.which, handler); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = find(event->cdevice.which);
        if (pad) disconnect(pad, handler);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = find(event->cbutton.which);
        if (pad && event->cbutton.button < COUNT_OF(buttons))
            set_button(pad, &pad->by_button, buttons[event->cbutton.button], event->cbutton.state,
                       handler);
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = find(event->caxis.which);
        if (!pad || event->caxis.axis >= COUNT_OF(axes)) break;
        set_axis(pad, axes[event->caxis.axis].negative, -event->caxis.value, handler);
        set_axis(pad, axes[event->caxis.axis].positive, event->caxis.value, handler);
        break;
    default: break;
    }
}
