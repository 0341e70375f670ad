/* Turns SDL's events into DeviceEvents. */
#pragma once

#include "dino/device.h"
#include "dino/requests.h"

typedef struct Listener {
    void (*hear)(void *context, const DeviceEvent *event);
    void *context;
} Listener;

static inline void tell(Listener listener, DeviceEvent event) {
    listener.hear(listener.context, &event);
}

/* Reports the label of each key. A change of layout reports them again. */
void devices_report_layout(Listener listener);

/* Sleeps until something happens or the time has passed. It may wake early to read pads. */
void devices_wait(int64_t ns, Tempo tempo);
void devices_deliver(Listener listener);

/* Pads can be slow to find, so they start after the first frame. */
void pads_start(void);
void pads_rumble(void);
