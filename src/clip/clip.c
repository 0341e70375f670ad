/* Plays the replay, draws each frame, and has it painted and compressed. */
#include "dino/clip.h"

#include "dino/herd.h"
#include "dino/paint.h"
#include "gif.h"

#include <math.h>
#include <stdlib.h>

enum { TICKS_PER_STEP = 500, SMALLEST_W = 320, SMALLEST_H = 128 };

/* From the best down. The art is enlarged a whole number of times, as far as fits the width. */
static const struct {
    int width, frame_ms;
} LADDER[] = {{900, 20}, {900, 30},        {900, 40},       {600, 30},
              {600, 40}, {SMALLEST_W, 40}, {SMALLEST_W, 80}};

enum { USUAL_RUNG = 2, LAST_RUNG = COUNT_OF(LADDER) - 1 };

/* At worst a pixel takes 12 bits, and a frame's table and framing less than 2000 bytes. */
_Static_assert(CLIP_MS / 80 * (SMALLEST_W * SMALLEST_H * 3 / 2 + 2000) < CLIP_SHARED_BYTES,
               "on the last rung any picture fits");

typedef struct Runners {
    Playback player, ghost;
    Playback earlier; /* with a herd: the leader's run as it was, where the followers now are */
} Runners;

struct Clip {
    ClipOrder order;
    Replay replay, ghost;
    Runners now, at_start; /* `at_start` is kept for another try in a smaller format */

    enum { SEEKING, DRAWING, PAINTING, ENCODING, FINISHED, FAILED } phase;
    Message why;
    bool may_shrink;
    int rung;
    ClipFormat format;
    int frame, frame_count;
    int painted_rows;
    DrawList list;
    Gif *gif;
};

/* A field as low as the runner's gets more of its sky. */
static Size size_within(const Game *game, int width) {
    int art_w = (int)lround((double)game->field.w / UNIT * game->art_per_unit);
    if (width == SMALLEST_W) return (Size){SMALLEST_W, SMALLEST_H};
    if (art_w < width) width -= width % art_w;
    return (Size){width, (int)max_of(width * game->field.h / game->field.w, width * 2 / 5)};
}

static ClipFormat format_on_rung(const ClipOrder *order, int rung) {
    Size size = size_within(order->replay->setup.game, LADDER[rung].width);
    return (ClipFormat){order->format.size.w ? order->format.size : size,
                        order->format.frame_ms ? order->format.frame_ms : LADDER[rung].frame_ms};
}

static void fail(Clip *clip, Message why) {
    clip->phase = FAILED;
    clip->why = why;
}

static void begin_on_rung(Clip *clip, int rung) {
    const ClipOrder *order = &clip->order;
    if (clip->gif) free(gif_close(clip->gif).data);
    clip->rung = rung;
    clip->format = format_on_rung(order, rung);
    clip->frame = 0;
    clip->frame_count = (int)max_of((order->to_ms - order->from_ms) / clip->format.frame_ms, 1);
    clip->now = clip->at_start;
    clip->gif = gif_open(clip->format);
    clip->phase = DRAWING;
    if (!clip->gif) fail(clip, message("out of memory"));
}

static void play_to(Runners *runners, int64_t ms) {
    playback_seek(&runners->player, ms);
    if (runners->ghost.replay) playback_seek(&runners->ghost, runners->player.run.ms);
    if (runners->earlier.replay) herd_keep_behind(&runners->earlier, &runners->player);
}

static void seek(Clip *clip) {
    const Playback *player = &clip->at_start.player;
    play_to(&clip->at_start, min_of(player->run.ms + TICKS_PER_STEP, clip->order.from_ms));
    if (player->run.ms == clip->order.from_ms || playback_is_done(player))
        begin_on_rung(clip, clip->may_shrink ? 0 : USUAL_RUNG);
}

/* Frames are counted back from the end, so that one falls on the very tick of the crash. */
static void draw(Clip *clip) {
    const ClipOrder *order = &clip->order;
    int64_t left_ms = (int64_t)(clip->frame_count - clip->frame) * clip->format.frame_ms;
    int64_t ms = max_of(order->to_ms - left_ms, order->from_ms);
    play_to(&clip->now, ms);

    const Run *run = &clip->now.player.run;
    const Game *game = run->game;
    Look look = order->look;
    look.still_ms = ms - run->ms;
    Pen pen = draw_list_begin(&clip->list, clip->format.size.w, clip->format.size.h, order->theme);
    Stage stage = stage_new(&pen, game->field, game->art_per_unit, look);
    if (order->ghost) {
        game->draw(run->state, &stage);
        game->draw_ghost(clip->now.ghost.run.state, run->state, &stage);
        game_draw_hud(game, run->state, &stage);
    } else {
        herd_draw(order->herd, run, &clip->now.earlier.run, &stage);
    }
    clip->painted_rows = 0;
    clip->phase = PAINTING;
}

static void paint(Clip *clip) {
    enum { TIMES_QUICKER = 4 }; /* a row is painted so much quicker than it is compressed */
    Size size = clip->format.size;
    int rows = (int)min_of(TIMES_QUICKER * gif_rows_per_step(size.w), size.h - clip->painted_rows);
    paint_rows(gif_canvas(clip->gif), &clip->list, clip->painted_rows, rows);
    clip->painted_rows += rows;
    if (clip->painted_rows == size.h) clip->phase = ENCODING;
}

/* It is given up as soon as it is well ahead of its share of the limit. */
static bool is_growing_too_large(const Clip *clip) {
    int64_t limit = (clip->may_shrink ? CLIP_SHARED_BYTES : CLIP_MAX_BYTES) - 1; /* the trailer */
    int64_t share = limit * clip->frame / clip->frame_count + limit / 16;
    return (int64_t)gif_size(clip->gif) >= min_of(share, limit);
}

static void encode(Clip *clip) {
    if (!gif_step(clip->gif)) return;
    clip->phase = ++clip->frame == clip->frame_count ? FINISHED : DRAWING;
    if (!is_growing_too_large(clip)) return;
    if (!clip->may_shrink)
        fail(clip, message("the clip would pass the limit of %d MB; make it shorter or smaller",
                           CLIP_MAX_BYTES / 1000000));
    else if (clip->rung < LAST_RUNG)
        begin_on_rung(clip, clip->rung + 1);
}

Clip *clip_open(const ClipOrder *order, Message *why) {
    Clip *clip = calloc(1, sizeof *clip);
    if (!clip) {
        refuse(why, "out of memory");
        return NULL;
    }
    if (!replay_share(&clip->replay, order->replay, &clip->why) ||
        (order->ghost && !replay_share(&clip->ghost, order->ghost, &clip->why))) {
        clip->phase = FAILED;
        clip_close(clip, &(Bytes){0}, why);
        return NULL;
    }
    clip->order = *order;
    clip->order.replay = &clip->replay;
    clip->order.ghost = order->ghost ? &clip->ghost : NULL;
    clip->order.look.rival = *order->rival ? clip->order.rival : NULL;
    for (Action action = 0; action < ACTION_COUNT; action++)
        clip->order.look.key_labels[action] = "";
    clip->may_shrink = order->format.size.w == 0 && order->format.frame_ms == 0 &&
                       order->to_ms - order->from_ms <= CLIP_MS;
    playback_start(&clip->at_start.player, &clip->replay);
    if (order->head_start) {
        clip->at_start.player.run = order->head_start->run;
        clip->at_start.player.next_change = order->head_start->next_change;
    }
    if (order->ghost) playback_start(&clip->at_start.ghost, &clip->ghost);
    if (herd_share(order->herd)) playback_start(&clip->at_start.earlier, &clip->replay);
    return clip;
}

bool clip_step(Clip *clip) {
    switch (clip->phase) {
    case SEEKING: seek(clip); break;
    case DRAWING: draw(clip); break;
    case PAINTING: paint(clip); break;
    case ENCODING: encode(clip); break;
    default: break;
    }
    return clip->phase != FINISHED && clip->phase != FAILED;
}

int clip_percent(const Clip *clip) {
    return clip->frame == 0 ? 0 : 100 * clip->frame / clip->frame_count;
}

ClipFormat clip_format(const Clip *clip) {
    return clip->format;
}

bool clip_close(Clip *clip, Bytes *gif, Message *why) {
    *gif = clip->gif ? gif_close(clip->gif) : (Bytes){0};
    bool whole = clip->phase == FINISHED && gif->data;
    if (!whole) {
        *why = clip->phase == FAILED     ? clip->why
               : clip->phase == FINISHED ? message("out of memory")
                                         : message("stopped before the clip was finished");
        free(gif->data);
        *gif = (Bytes){0};
    }
    replay_free(&clip->replay);
    replay_free(&clip->ghost);
    herd_release(clip->order.herd);
    free(clip);
    return whole;
}
