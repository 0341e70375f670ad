/* What os/ asks of the page's JavaScript, through packaging/web/bridge.js. Whatever comes back by a
 * pointer ends in a NUL, and is the caller's to free. */
#pragma once

#include "dino/base.h"

/* NULL if there is no such file. */
char *page_read(const char *path, size_t *size);

/* A word that is new each time the file is written, or NULL if there is no such file. */
char *page_stamp(const char *path);

/* Replaces the file whole, or gives the reason why not. NULL is success. */
char *page_write(const char *path, const void *data, size_t size);
void page_remove(const char *path);

/* A line for each name in a folder that starts so, in order. A folder's name ends in a slash. */
char *page_list(const char *folder, const char *start);

void page_download(const char *path);
void page_fail(const char *text);
bool page_has_gpu(void);
bool page_has_fullscreen(void);
bool page_is_touched(void);

/* In milliseconds since 1970; and that moment's UTC date as the number YYYYMMDD. */
double page_date_ms(void);
int page_day_of(double date_ms);

/* How far the player's clock is ahead of UTC at that moment. */
int page_zone_minutes(double date_ms);

void page_fill_at_random(void *bytes, size_t size);
