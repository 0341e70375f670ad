/* The one window, and what is shown in it. */
#pragma once

#include "dino/draw_list.h"
#include "dino/events.h"
#include "dino/pacer.h"

/* Starts video only, as little as the first frame needs. Fails if there is no display. */
bool window_open(WindowRequest request, RendererKind renderer, Message *why);

/* Both wait until the first frame is up. On Wayland a window cannot be maximised before that. */
void window_set_icon(void);
void window_finish_maximising(void);

/* Called every turn of the loop, and cheap while nothing changes. */
void window_follow(WindowRequest request);

/* Tells a new place, size or state once the window has come to rest, or when it is `closing`.
 * Called every turn of the loop too. */
void window_report(EventHandler handler, bool closing);

void window_copy_text(const char *text);

/* What makes a run code into a link: a page's address and "#". NULL on a desktop. */
const char *window_link_prefix(void);

typedef struct NextTurn {
    int64_t due_ns;
    Activity activity;
} NextTurn;

typedef struct LoopParts {
    void (*begin)(void *context);
    NextTurn (*take_turn)(void *context, FrameCue cue);
    bool (*use_idle_time)(void *context);
    void *context;
} LoopParts;

/* A page may not loop, so in a browser this never returns: the page calls the parts from then on.
 * On a desktop it does nothing. */
void window_offer_loop(LoopParts parts);

DisplayClaim window_display(void);
void window_close(void);

/* The size to draw at, in real pixels. */
Rect renderer_area(void);

/* Returns false, having done nothing, if the frame is the one that is already showing. */
bool renderer_show(const DrawList *list);

/* With vsync, sleeps until the display has taken every frame, as far as the system tells. */
void renderer_await_display(void);
