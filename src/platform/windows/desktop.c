/* What SDL 2 leaves to a program on Windows. */
#include "../desktop.h"

#include <SDL_syswm.h>
#include <stdlib.h>

WindowState window_state(SDL_Window *window) {
    WindowState state = window_state_by_sdl(window);
    state.position.known = true;
    SDL_GetWindowPosition(window, &state.position.x, &state.position.y);
    return state;
}

/* While its frame is dragged or its menu is open, Windows runs a loop of its own and the game's
 * stands still. To the game that is time away, so it pauses, and does not run on unseen. */
static bool becomes_focus_event(SDL_Event *event, SDL_WindowEventID kind) {
    event->window = (SDL_WindowEvent){.type = SDL_WINDOWEVENT, .event = (Uint8)kind};
    return true;
}

/* SDL shows the filter each of Windows' messages, and then the events that it makes of that one. */
static bool key_was_already_down;

/* Returns whether the event is to be kept. */
static bool inspect(SDL_Event *event) {
    const SDL_SysWMmsg *seen = event->syswm.msg;
    switch (seen->msg.win.msg) {
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN: /* to SDL, a key held since before the focus came is a fresh press */
        key_was_already_down = HIWORD(seen->msg.win.lParam) & KF_REPEAT;
        return false;
    case WM_ENTERSIZEMOVE:
    case WM_ENTERMENULOOP: return becomes_focus_event(event, SDL_WINDOWEVENT_FOCUS_LOST);
    case WM_EXITSIZEMOVE:
    case WM_EXITMENULOOP:
        return SDL_GetKeyboardFocus() && becomes_focus_event(event, SDL_WINDOWEVENT_FOCUS_GAINED);
    case WM_ENDSESSION: /* Windows ends the process once this is answered. main.c saves at exit. */
        if (seen->msg.win.wParam) exit(EXIT_SUCCESS);
        return false;
    default: return false;
    }
}

static int filter(__attribute__((unused)) void *context, SDL_Event *event) {
    if (event->type == SDL_KEYDOWN && key_was_already_down) event->key.repeat = true;
    return event->type != SDL_SYSWMEVENT || inspect(event);
}

void desktop_start(void) {
    SDL_SetEventFilter(filter, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

/* SDL would wait on a window's timer, which keeps time only to 10 or 16 ms. This wait follows the
 * system's timer, which SDL has set to 1 ms. */
void desktop_wait(int ms) {
    if (!SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT))
        MsgWaitForMultipleObjectsEx(0, NULL, (DWORD)ms, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
}

void screensaver_inhibit(bool inhibit) {
    (inhibit ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}
