#include "window_events.h"

#include "renderer.h"

void window_events_translate(const SDL_WindowEvent *event, EventHandler handler) {
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        emit(handler, (DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: emit(handler, (DeviceEvent){.kind = DEVICE_FOCUS}); break;
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_RESIZED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED: window_stirred(handler); break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        renderer_forget(false);
        emit(handler, (DeviceEvent){.kind = DEVICE_EXPOSED});
        break;
    case SDL_WINDOWEVENT_CLOSE:
        SDL_FlushEvent(SDL_QUIT); /* which SDL adds, and which would end the game unasked */
        emit(handler, (DeviceEvent){.kind = DEVICE_CLOSE});
        break;
    default: break;
    }
}
