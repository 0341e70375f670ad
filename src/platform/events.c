#include "dino/events.h"

#include "desktop.h"
#include "dino/audio.h"
#include "dino/skin.h"
#include "dino/step_clock.h"
#include "renderer.h"
#include "translate.h"

enum { CLIPBOARD_WANTED = SDL_USEREVENT };

/* Keys are labelled in capitals. SDL sees to that for ASCII only. */
static SDL_Keycode capital(SDL_Keycode symbol) {
    bool latin = symbol >= 0xe0 && symbol <= 0xfe && symbol != 0xf7;
    bool cyrillic = symbol >= 0x430 && symbol <= 0x44f;
    if (latin || cyrillic) return symbol - 0x20;
    return symbol >= 0x450 && symbol <= 0x45f ? symbol - 0x50 : symbol;
}

void events_report_layout(EventHandler handler) {
    for (int key = KEY_A; key < KEY_COUNT; key++) {
        SDL_Keycode symbol = SDL_GetKeyFromScancode((SDL_Scancode)key);
        bool printed = symbol > ' ' && symbol != SDLK_DELETE && !(symbol & SDLK_SCANCODE_MASK);
        emit(handler, (DeviceEvent){.kind = DEVICE_LAYOUT,
                                    .key = (Key)key,
                                    .text = printed ? SDL_GetKeyName(capital(symbol)) : ""});
    }
}

void events_wait(int64_t ns, Activity activity) {
    int ms = (int)min_of((ns + TICK_NS - 1) / TICK_NS, pads_poll_interval_ms(activity));
    if (ms > 0) desktop_wait(ms);
}

/* A printable key is known by its position. Any other is known by its name on the desktop, since
 * people swap such keys: Caps Lock for Escape, say. */
static int key_of(SDL_Keysym keysym) {
    switch (keysym.sym) {
    case SDLK_RETURN: return KEY_ENTER;
    case SDLK_ESCAPE: return KEY_ESCAPE;
    case SDLK_BACKSPACE: return KEY_BACKSPACE;
    case SDLK_TAB: return KEY_TAB;
    case SDLK_DELETE: return KEY_DELETE;
    default: break;
    }
    int named = keysym.sym & SDLK_SCANCODE_MASK ? keysym.sym & ~SDLK_SCANCODE_MASK : KEY_NONE;
    return named != KEY_NONE && named < KEY_COUNT ? named : (int)keysym.scancode;
}

static void translate_key(const SDL_KeyboardEvent *event, EventHandler handler) {
    int key = key_of(event->keysym);
    if (key >= KEY_COUNT) return;
    emit(handler, (DeviceEvent){.kind = DEVICE_KEY,
                                .key = (Key)key,
                                .down = event->state == SDL_PRESSED,
                                .repeat = event->repeat != 0,
                                .shift = event->keysym.mod & KMOD_SHIFT,
                                .ctrl = event->keysym.mod & KMOD_CTRL,
                                .alt = event->keysym.mod & KMOD_ALT,
                                .super = event->keysym.mod & KMOD_GUI});
}

static DeviceEvent pointer_event(DeviceEventKind kind, int x, int y) {
    SDL_Point pixel = renderer_pixel(x, y);
    return (DeviceEvent){.kind = kind, .x = pixel.x, .y = pixel.y};
}

static void translate_click(const SDL_MouseButtonEvent *button, EventHandler handler) {
    if (button->which == SDL_TOUCH_MOUSEID) return; /* SDL's copy of the first finger */
    if (button->button != SDL_BUTTON_LEFT && button->button != SDL_BUTTON_RIGHT) return;
    DeviceEvent event = pointer_event(DEVICE_CLICK, button->x, button->y);
    event.down = button->state == SDL_PRESSED;
    event.click = button->button == SDL_BUTTON_LEFT ? CLICK_LEFT : CLICK_RIGHT;
    emit(handler, event);
}

/* SDL also reports where the mouse is when the window comes under it, as a motion of no length. */
static void translate_motion(const SDL_MouseMotionEvent *motion, EventHandler handler) {
    if (motion->which != SDL_TOUCH_MOUSEID && (motion->xrel != 0 || motion->yrel != 0))
        emit(handler, pointer_event(DEVICE_POINTER, motion->x, motion->y));
}

void events_ask_for_clipboard(void) {
    SDL_PushEvent(&(SDL_Event){.type = CLIPBOARD_WANTED});
}

/* Text input stays off at other times, or an input method would get each key first. */
void events_follow_typing(bool typing) {
    static bool was_typing;
    if (typing != was_typing) (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    was_typing = typing;
}

static void translate(const SDL_Event *event, EventHandler handler) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: translate_key(&event->key, handler); break;
    case SDL_KEYMAPCHANGED: events_report_layout(handler); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: translate_click(&event->button, handler); break;
    case SDL_MOUSEMOTION: translate_motion(&event->motion, handler); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: fingers_translate(&event->tfinger, handler); break;
    case SDL_MOUSEWHEEL:
        emit(handler, (DeviceEvent){.kind = DEVICE_WHEEL, .y = event->wheel.y});
        break;
    case SDL_WINDOWEVENT: window_translate(&event->window, handler); break;
    case SDL_RENDER_TARGETS_RESET: /* Direct3D has its device back, as after the lock screen */
    case SDL_RENDER_DEVICE_RESET:
        renderer_forget(true);
        emit(handler, (DeviceEvent){.kind = DEVICE_EXPOSED});
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        emit(handler,
             (DeviceEvent){.kind = event->type == SDL_DROPFILE ? DEVICE_DROP : DEVICE_PASTE,
                           .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case CLIPBOARD_WANTED: window_paste(handler); break;
    case SDL_TEXTINPUT:
        emit(handler, (DeviceEvent){.kind = DEVICE_TEXT, .text = event->text.text});
        break;
    case SDL_AUDIODEVICEADDED:
        if (!event->adevice.iscapture) audio_device_added();
        break;
    case SDL_AUDIODEVICEREMOVED:
        if (event->adevice.which != 0) audio_device_lost(); /* 0 is a device not in use */
        break;
    case SDL_QUIT: emit(handler, (DeviceEvent){.kind = DEVICE_QUIT}); break;
    default: pads_translate(event, handler);
    }
}

static void report_sound(EventHandler handler) {
    static bool was_missing;
    if (audio_is_missing() == was_missing) return;
    was_missing = !was_missing;
    emit(handler, (DeviceEvent){.kind = DEVICE_SOUND, .down = !was_missing});
}

void events_deliver(EventHandler handler) {
    report_sound(handler);
    /* What is wrong with a skin is told together, once all of it has been read. */
    for (Message complaint; !skin_has_work() && skin_take_complaint(&complaint);)
        emit(handler, (DeviceEvent){.kind = DEVICE_BAD_SKIN, .text = complaint.text});
    pads_poll();
    SDL_PumpEvents();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1)
        translate(&event, handler);
}
