/* Turns SDL's events into DeviceEvents. */
#pragma once

#include "dino/device_event.h"
#include "dino/requests.h"

typedef struct EventHandler {
    void (*handle)(void *context, const DeviceEvent *event);
    void *context;
} EventHandler;

static inline void emit(EventHandler handler, DeviceEvent event) {
    handler.handle(handler.context, &event);
}

/* Reports the label of each key. A change of layout reports them again. */
void events_report_layout(EventHandler handler);

/* Sleeps until something happens or the time has passed. It may wake early to read pads. */
void events_wait(int64_t ns, Activity activity);
void events_deliver(EventHandler handler);

/* The next delivery brings the clipboard's text, and no wait sleeps before it. */
void events_ask_for_clipboard(void);

/* Called every turn of the loop. */
void events_follow_typing(bool typing);

/* Pads can be slow to find, so they start after the first frame. */
void pads_start(void);
void pads_rumble(unsigned which); /* a bit for each pad */
