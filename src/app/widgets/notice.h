/* A message to the player, across the foot of any screen. */
#pragma once

#include "dino/draw_list.h"

typedef struct Notice {
    Message message;
    bool warning;
    int64_t left_ms;
    int file_count; /* of a warning about files */
    int64_t age_ms;
    Message pinned; /* empty for none */
} Notice;

/* It stays for as long as it takes to read. */
void notice_tell(Notice *notice, const char *text);

/* A warning also goes to standard error, where it can be read at leisure. */
void notice_warn(Notice *notice, const char *text);

/* For a warning such as "FILE: why". Of several that come together, the first is shown with the
 * names of the rest. */
void notice_warn_of_file(Notice *notice, const char *text);

void notice_cannot_save(Notice *notice, const Message *why);

/* A warning that stays, under any others, until it is replaced by an empty one. */
void notice_pin(Notice *notice, const Message *why);

void notice_tick(Notice *notice);

static inline bool notice_is_shown(const Notice *notice) {
    return notice->left_ms > 0 || *notice->pinned.text;
}

/* Where it would cover `buttons`, in text pixels, it stands above or beside them if it can. */
void notice_draw(const Notice *notice, const Pen *window, Area buttons);
