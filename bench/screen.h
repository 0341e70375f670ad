/* The X server's screen, as the probe watches it and types on it. */
#pragma once

#include <X11/Xlib.h>
#include <X11/extensions/XShm.h>
#include <stdbool.h>
#include <stdint.h>

/* The left part of the screen, copied through shared memory. */
typedef struct Grab {
    XImage *image;
    XShmSegmentInfo shm;
    int width, pixels;
} Grab;

double now_ms(void);
void sleep_ms(double ms);

bool screen_open(void);

/* Returns false if nothing was drawn before the deadline. */
bool screen_wait_for_drawing(double deadline_ms);

/* There is no window manager, so the probe gives focus and sizes itself. */
void screen_focus_window(void);
void screen_resize_window(int width, int height);
void screen_key(const char *name, bool down);
void screen_tap(const char *name);

/* Covers the screen's width divided by `share`. */
void grab_open(Grab *grab, int share);
const uint32_t *grab_take(Grab *grab);

/* Whether two neighbouring pixels differ sharply in brightness. */
bool is_edge(uint32_t a, uint32_t b);
