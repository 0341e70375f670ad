/* The window is a canvas that fills the page. SDL is told its size in the screen's own pixels,
 * since SDL's scaling would lose a pixel wherever their number to a CSS pixel is not whole. */
#include "dino/window.h"

#include "../desktop.h"
#include "../renderer.h"
#include "../translate.h"
#include "page.h"

static SDL_Window *window;
static WindowRequest applied;

bool window_open(WindowRequest request, RendererKind renderer, Message *why) {
    (void)request;
    SDL_SetHint(SDL_HINT_POLL_SENTINEL, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return refuse(why, "cannot draw: %s", SDL_GetError());
    SDL_StopTextInput(); /* or the space bar would scroll a page around this one */
    RendererKind kind = renderer_choose(renderer);
    window = SDL_CreateWindow("Dino Runner", 0, 0, page_width(), page_height(),
                              kind == RENDERER_GPU ? SDL_WINDOW_OPENGL : 0);
    if (!window) return refuse(why, "cannot draw: %s", SDL_GetError());
    return renderer_open(window, kind, renderer == RENDERER_GPU, why);
}

void window_translate(const SDL_WindowEvent *event, EventHandler handler) {
    bool gained = event->event == SDL_WINDOWEVENT_FOCUS_GAINED;
    if (gained || event->event == SDL_WINDOWEVENT_FOCUS_LOST)
        emit(handler, (DeviceEvent){.kind = DEVICE_FOCUS, .down = gained});
}

/* A phone takes the GPU from a tab that is out of sight, and gives back an empty one. */
static void reopen_gpu(EventHandler handler) {
    Message why;
    renderer_close();
    if (!renderer_open(window, RENDERER_GPU, true, &why))
        emit(handler, (DeviceEvent){.kind = DEVICE_WARNING, .text = why.text});
}

static void report_key_label(const char *text, EventHandler handler) {
    char *space = NULL;
    Key key = (Key)strtol(text, &space, 10);
    emit(handler, (DeviceEvent){.kind = DEVICE_LAYOUT, .key = key, .text = space + 1});
}

static void report(News news, const char *text, EventHandler handler) {
    switch (news) {
    case NEWS_NONE: break;
    case NEWS_HIDDEN:
    case NEWS_GPU_LOST: emit(handler, (DeviceEvent){.kind = DEVICE_HIDDEN}); break;
    case NEWS_GPU_BACK: reopen_gpu(handler); break;
    case NEWS_RESIZED:
        SDL_SetWindowSize(window, page_width(), page_height());
        renderer_forget(false);
        break;
    case NEWS_FULLSCREEN:
    case NEWS_WINDOWED:
        applied.fullscreen = news == NEWS_FULLSCREEN;
        emit(handler,
             (DeviceEvent){.kind = DEVICE_RESIZE,
                           .window = {.switched = true, .fullscreen = applied.fullscreen}});
        break;
    case NEWS_DROP: emit(handler, (DeviceEvent){.kind = DEVICE_DROP, .text = text}); break;
    case NEWS_TEXT: emit(handler, (DeviceEvent){.kind = DEVICE_PASTE, .text = text}); break;
    case NEWS_WARNING: emit(handler, (DeviceEvent){.kind = DEVICE_WARNING, .text = text}); break;
    case NEWS_KEY_LABEL: report_key_label(text, handler); break;
    }
}

void window_report(EventHandler handler, bool closing) {
    (void)closing;
    char *text = NULL;
    for (News news; (news = page_take_news(&text)) != NEWS_NONE; free(text))
        report(news, text, handler);
}

void window_follow(WindowRequest request) {
    if (request.fullscreen != applied.fullscreen) page_set_fullscreen(request.fullscreen);
    if (request.keep_awake != applied.keep_awake) page_keep_awake(request.keep_awake);
    if (request.hide_pointer != applied.hide_pointer) SDL_ShowCursor(!request.hide_pointer);
    applied = request;
}

void window_copy_text(const char *text) {
    page_copy(text);
}

void window_paste(EventHandler handler) {
    (void)handler;
    page_paste();
}

const char *window_link_prefix(void) {
    return page_link_prefix();
}

/* The browser sees to these: the icon is in index.html, and nothing waits or closes. */

void window_set_icon(void) {}

void window_finish_maximising(void) {}

void desktop_wait(int ms) {
    (void)ms;
}

void window_close(void) {}
