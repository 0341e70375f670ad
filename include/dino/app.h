/* All that surrounds a run: starting, pausing, menus, settings, records. It is written once, for
 * every game. It takes events and ticks, and fills a draw list, so it runs without SDL too. */
#pragma once

#include "dino/clip_order.h"
#include "dino/device_event.h"
#include "dino/launch.h"

typedef struct App App;

/* NULL if what was asked for cannot be loaded. `outcome` is then the exit status. */
App *app_open(const Launch *launch, Outcome *outcome, Message *why);

/* The same, where that came out only after the window had opened. The app then asks to quit. */
Outcome app_failure(const App *app, Message *why);

/* Saves what is unsaved, a run under way included. Fails if something could not be saved. */
bool app_close(App *app, Message *why);

/* `context` is the App: this is an EventHandler's function. */
void app_handle_event(void *context, const DeviceEvent *event);

/* One millisecond of real time. */
void app_tick(App *app);

/* Uses time that the loop would sleep, to open a long run or, without threads, to save one. It
 * takes one step however late it is. Returns whether there was anything to do. */
bool app_work(App *app, int64_t until_ns);

/* Holds the run still, behind the pause menu. */
void app_pause(App *app);

/* The size to draw at, and to place clicks in. */
void app_set_window(App *app, Rect window);

/* The real time by which frames lie beyond the last tick, or before it. Only drawing reads it. */
void app_set_moment(App *app, double ahead_ms);
void app_draw(const App *app, DrawList *list);

/* How long drawing and showing that frame took, for the workbench. */
void app_frame_took(App *app, int64_t ns);

/* What has become of a clip that the app asked for. */
void app_hear_of_clip(App *app, ClipNews news);

/* What the machine should do now. Taking a request for something single clears it. */
Requests app_take_requests(App *app);
