/* What platform/ asks of the page's JavaScript, through packaging/web/bridge.js. Whatever comes
 * back by a pointer ends in a NUL, and is the caller's to free. */
#pragma once

#include "dino/base.h"

/* The canvas, in the screen's own pixels. */
int page_width(void);
int page_height(void);

/* When the refresh began for which the browser has called, on the clock of os_now_ns(). */
double page_refresh_ms(void);

/* Shows part of a picture as large as the canvas. Its bytes are red, green, blue and alpha. */
void page_show(const void *pixels, int width, int height, int x, int y, int w, int h);

void page_set_fullscreen(bool fullscreen);
void page_keep_awake(bool awake);
void page_copy(const char *text);

char *page_link_prefix(void);

/* The answer comes as NEWS_TEXT. */
void page_paste(void);

/* What the page has to tell, beside the keys, fingers and pads that SDL hears. In the order of News
 * in page/turns.js. */
typedef enum News {
    NEWS_NONE,
    NEWS_HIDDEN,
    NEWS_RESIZED,
    NEWS_FULLSCREEN,
    NEWS_WINDOWED,
    NEWS_GPU_LOST,
    NEWS_GPU_BACK,
    NEWS_DROP, /* this and the rest come with a text */
    NEWS_TEXT,
    NEWS_WARNING,
    NEWS_KEY_LABEL /* the number of a Key, a space, and what is printed on it */
} News;

News page_take_news(char **text);

/* From now on the page calls take_browser_turn() and use_browser_idle_time(). */
void page_start_turns(void);

/* Asks for a turn as soon as the browser's present event has been handled. */
void page_wake(void);

/* Readies the sound device, and fetches these files of assets/sounds in the order of the calls. */
void page_open_sound(int rate_hz);
void page_fetch_sound(const char *name);

/* NULL until the file has come. */
unsigned char *page_take_sound(const char *name, size_t *size);
