/* All that surrounds a run: starting, pausing, menus, settings, records. It is written once, for
 * every game. It hears devices, is ticked, and fills a draw list, so it runs without SDL too. */
#pragma once

#include "dino/device.h"
#include "dino/launch.h"

typedef struct App App;

/* NULL if what was asked for cannot be loaded. `outcome` is then the exit status. */
App *app_open(const Launch *launch, Outcome *outcome, Message *why);

/* Saves what is unsaved, a run under way included. Fails if something could not be saved. */
bool app_close(App *app, Message *why);

/* `context` is the App: this is a Listener's function. */
void app_hear(void *context, const DeviceEvent *event);

/* One millisecond of real time. */
void app_tick(App *app);

/* Holds the run still, behind the pause menu. */
void app_pause(App *app);

void app_draw(App *app, DrawList *list, Rect window);

/* How long drawing and showing that frame took, for the workbench. */
void app_frame_took(App *app, int64_t ns);

/* What the machine should do now. Taking a request for something single clears it. */
Requests app_take_requests(App *app);
