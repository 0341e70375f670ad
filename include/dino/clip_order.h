/* What a screen or the command line asks of clip.h, and what it hears back. */
#pragma once

#include "dino/replay.h"
#include "dino/settings.h"

enum {
    CLIP_MS = 8000,
    CLIP_AFTERMATH_MS = 1200, /* shown after a run's end: whole frames in every format */
    CLIP_SHARED_BYTES = 8000000,

    CLIP_MAX_MS = 600000,
    CLIP_MAX_W = 3840,
    CLIP_MAX_H = 2160,
    CLIP_MAX_BYTES = 1000000000
};

typedef struct ClipFormat {
    Size size;
    int frame_ms; /* a multiple of 10, since a GIF counts in hundredths of a second */
} ClipFormat;

typedef struct ClipOrder {
    const Replay *replay;
    const Replay *ghost;    /* or NULL */
    struct Herd *herd;      /* that the replay leads, or NULL */
    int64_t from_ms, to_ms; /* of the run's time, which here goes on through the aftermath */
    Theme theme;
    Look look;      /* the clip keeps none of its pointers, */
    char rival[96]; /* so in a race the ghost's name is here */
    /* What is 0 is chosen to suit the game. If all of it is, a clip of up to CLIP_MS gets the best
     * format that stays under CLIP_SHARED_BYTES. */
    ClipFormat format;
    const Playback *head_start; /* at `from_ms`, which spares playing up to there; or NULL */
} ClipOrder;

static inline int64_t clip_end_ms(const Replay *replay) {
    return replay->result.ms + (replay->result.over ? CLIP_AFTERMATH_MS : 0);
}

/* The CLIP_MS that lead up to a moment, or early in a run its first. At its end they take in the
 * aftermath. */
static inline ClipOrder clip_order_up_to(const Replay *replay, int64_t ms) {
    int64_t to_ms = max_of(ms, CLIP_MS);
    if (to_ms >= replay->result.ms) to_ms = clip_end_ms(replay);
    return (ClipOrder){.replay = replay, .from_ms = max_of(to_ms - CLIP_MS, 0), .to_ms = to_ms};
}

typedef struct ClipNews {
    enum { CLIP_NO_NEWS, CLIP_SAVED, CLIP_FAILED } kind;
    Message text; /* where it is, or why it is not */
} ClipNews;
