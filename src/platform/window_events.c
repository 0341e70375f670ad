#include "window_events.h"

#include "renderer.h"

void window_events_translate(const SDL_WindowEvent *event, Listener listener) {
    const Uint32 not_by_dragging = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        tell(listener, (DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: tell(listener, (DeviceEvent){.kind = DEVICE_FOCUS}); break;
    case SDL_WINDOWEVENT_RESIZED:
        if (!(SDL_GetWindowFlags(SDL_GetWindowFromID(event->windowID)) & not_by_dragging))
            tell(listener,
                 (DeviceEvent){.kind = DEVICE_RESIZE, .x = event->data1, .y = event->data2});
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        renderer_forget(false);
        tell(listener, (DeviceEvent){.kind = DEVICE_EXPOSED});
        break;
    default: break;
    }
}
