/* What app/ asks of the machine. main.c reads it after each turn of the loop and has platform/
 * carry it out, so that neither of the two knows the other. */
#pragma once

#include "dino/device_event.h"
#include "dino/sound.h"

typedef enum RendererKind { RENDERER_AUTO, RENDERER_GPU, RENDERER_SOFTWARE } RendererKind;

typedef struct WindowRequest {
    int width, height; /* followed when they change */
    bool exact;        /* even if the display is smaller */
    Position position; /* this and the next count only as the window opens */
    bool maximised;
    bool fullscreen, vsync;
    bool keep_awake; /* hold off the screensaver */
    bool hide_pointer;
} WindowRequest;

/* How often the picture may change by itself. */
typedef enum Activity {
    ACTIVITY_MOVING,  /* with every refresh of the display */
    ACTIVITY_RESTING, /* a blink */
    ACTIVITY_STILL,   /* a menu, where at most a notice ends */
    ACTIVITY_AWAY     /* the window is out of focus */
} Activity;

enum { REQUESTED_SOUNDS_MAX = 8, EVERY_PAD = (1 << PAD_MAX) - 1 };

typedef struct Requests {
    WindowRequest window;
    Mix mix;
    const char *skin; /* its folder, or "" */
    Activity activity;
    bool press_waiting; /* the next tick has a press to take, so do not sleep */
    bool typing;        /* keys also come as DEVICE_TEXT */

    /* Each of these is asked for once. */
    bool answer;                  /* show a frame now, because it answers the player */
    unsigned rumble;              /* a bit for each pad */
    bool paste;                   /* the clipboard is wanted, as a DEVICE_PASTE */
    const char *clipboard;        /* text to put there, or NULL */
    const struct ClipOrder *clip; /* to make and save, or NULL; valid until the next event */
    Sound sounds[REQUESTED_SOUNDS_MAX];
    int sound_count;
    bool quit;
} Requests;

static inline void request_sound(Requests *requests, Sound sound) {
    if (sound != SOUND_NONE && requests->sound_count < REQUESTED_SOUNDS_MAX)
        requests->sounds[requests->sound_count++] = sound;
}
