/* On X11, SDL 2 does not notice a fullscreen that the window manager begins or ends, and learns of
 * the frame and of maximising only after the size. So this asks the X server directly. */
#include "../desktop.h"
#include "loaded.h"

#include <SDL_syswm.h>
#include <X11/Xlib.h>

static void *xlib;
#define XLIB(...) CALL_LOADED(xlib, __VA_ARGS__)

enum { VALUES_MAX = 32 };

typedef struct Property {
    long values[VALUES_MAX]; /* zero beyond those that it has */
} Property;

static Property property_of(Display *display, Window window, const char *name) {
    Property property = {{0}};
    Atom type = 0;
    int bits = 0;
    unsigned long count = 0, left = 0;
    unsigned char *data = NULL;
    XLIB(XGetWindowProperty, display, window, XLIB(XInternAtom, display, name, False), 0,
         VALUES_MAX, False, AnyPropertyType, &type, &bits, &count, &left, &data);
    if (data && bits == 32) SDL_memcpy(property.values, data, count * sizeof(long));
    if (data) XLIB(XFree, data);
    return property;
}

static bool has_atom(Display *display, const Property *property, const char *name) {
    Atom atom = XLIB(XInternAtom, display, name, False);
    for (int i = 0; i < VALUES_MAX; i++)
        if ((Atom)property->values[i] == atom) return true;
    return false;
}

/* The size is read first: window managers state a fullscreen before they resize for it. */
static WindowState x11_state(Display *display, Window window) {
    if (!xlib) xlib = SDL_LoadObject("libX11.so.6"); /* SDL has it already */
    XWindowAttributes inside = {0};
    XLIB(XGetWindowAttributes, display, window, &inside);
    int x = 0, y = 0;
    XLIB(XTranslateCoordinates, display, window, inside.root, 0, 0, &x, &y, &(Window){0});
    const Property frame = property_of(display, window, "_NET_FRAME_EXTENTS");
    const Property state = property_of(display, window, "_NET_WM_STATE");
    int left = (int)frame.values[0], top = (int)frame.values[2];
    return (WindowState){.position = {true, x - left, y - top},
                         .size = {inside.width, inside.height},
                         .fullscreen = has_atom(display, &state, "_NET_WM_STATE_FULLSCREEN"),
                         .minimised = has_atom(display, &state, "_NET_WM_STATE_HIDDEN"),
                         .maximised = has_atom(display, &state, "_NET_WM_STATE_MAXIMIZED_VERT") &&
                                      has_atom(display, &state, "_NET_WM_STATE_MAXIMIZED_HORZ")};
}

WindowState window_state(SDL_Window *window) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) && system.subsystem == SDL_SYSWM_X11)
        return x11_state(system.info.x11.display, system.info.x11.window);
    return window_state_by_sdl(window);
}
