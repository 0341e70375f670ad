#include "screen.h"

#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/shm.h>
#include <time.h>
#include <unistd.h>

static Display *display;
static Window root;
static Damage damage;
static int damage_event;

double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void sleep_ms(double ms) {
    usleep((useconds_t)(ms * 1000));
}

bool screen_open(void) {
    int unused = 0;
    display = XOpenDisplay(NULL);
    if (!display || !XDamageQueryExtension(display, &damage_event, &unused)) return false;
    root = DefaultRootWindow(display);
    damage = XDamageCreate(display, root, XDamageReportNonEmpty);
    return true;
}

bool screen_wait_for_drawing(double deadline_ms) {
    for (;;) {
        bool drawn = false;
        while (XPending(display)) {
            XEvent event;
            XNextEvent(display, &event);
            drawn |= event.type == damage_event + XDamageNotify;
        }
        if (drawn) {
            XDamageSubtract(display, damage, None, None);
            XFlush(display);
            return true;
        }
        double left_ms = deadline_ms - now_ms();
        if (left_ms <= 0) return false;
        poll(&(struct pollfd){ConnectionNumber(display), POLLIN, 0}, 1, (int)left_ms + 1);
    }
}

static Window top_window(void) {
    Window unused = None;
    Window top = None;
    Window *children = NULL;
    unsigned count = 0;
    XQueryTree(display, root, &unused, &unused, &children, &count);
    for (unsigned i = 0; i < count; i++) {
        XWindowAttributes is;
        if (XGetWindowAttributes(display, children[i], &is) && is.map_state == IsViewable &&
            is.width > 100)
            top = children[i];
    }
    XFree(children);
    return top;
}

void screen_focus_window(void) {
    XSetInputFocus(display, top_window(), RevertToParent, CurrentTime);
    XSync(display, False);
}

void screen_resize_window(int width, int height) {
    XResizeWindow(display, top_window(), (unsigned)width, (unsigned)height);
    XFlush(display);
}

void screen_key(const char *name, bool down) {
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(name)), down, 0);
    XFlush(display);
}

void screen_tap(const char *name) {
    screen_key(name, true);
    sleep_ms(60);
    screen_key(name, false);
}

void grab_open(Grab *grab, int share) {
    int height = DisplayHeight(display, 0);
    grab->width = DisplayWidth(display, 0) / share;
    grab->pixels = grab->width * height;
    grab->image = XShmCreateImage(display, DefaultVisual(display, 0), 24, ZPixmap, NULL, &grab->shm,
                                  (unsigned)grab->width, (unsigned)height);
    grab->shm.shmid = shmget(IPC_PRIVATE, (size_t)grab->pixels * 4, IPC_CREAT | 0600);
    grab->shm.shmaddr = grab->image->data = shmat(grab->shm.shmid, NULL, 0);
    XShmAttach(display, &grab->shm);
    XSync(display, False);
    shmctl(grab->shm.shmid, IPC_RMID, NULL);
}

const uint32_t *grab_take(Grab *grab) {
    XShmGetImage(display, root, grab->image, 0, 0, AllPlanes);
    return (const uint32_t *)grab->image->data;
}

static int luma(uint32_t rgb) {
    return (int)((rgb >> 16 & 255) * 2 + (rgb >> 8 & 255) * 5 + (rgb & 255)) / 8;
}

bool is_edge(uint32_t a, uint32_t b) {
    return a != b && abs(luma(a) - luma(b)) > 48;
}
