/* `clip`: a stretch of a replay as a GIF. */
#include "dino/clip.h"
#include "dino/herd.h"

#include "dino/decimal.h"
#include "dino/settings_fields.h"
#include "dino/skin.h"
#include "dino/words.h"

#include <stdio.h>
#include <stdlib.h>

enum { NOT_GIVEN = -1, MANY_PIXELS = 1000000 };

static bool read_time(const char *flag, const char *text, int64_t *ms, Message *why) {
    *ms = NOT_GIVEN;
    return !text || (decimal_parse(text, ms, why) && *ms >= 0) ||
           refuse(why, "--%s: '%.40s' is not a time in seconds, such as 12 or 75.5", flag, text);
}

static bool read_size(const char *text, Size *size, Message *why) {
    return !text ||
           (window_size_parse(text, size, why) && size->w <= CLIP_MAX_W && size->h <= CLIP_MAX_H) ||
           refuse(why, "--size: '%.40s' is not a size from %dx%d to %dx%d", text, WINDOW_MIN_W,
                  WINDOW_MIN_H, CLIP_MAX_W, CLIP_MAX_H);
}

/* Only these rates have frames of whole hundredths of a second that every browser keeps to. */
static bool read_rate(const char *text, int *frame_ms, Message *why) {
    static const int frames_ms[] = {100, 50, 40, 30, 20};
    const WordList rates = {{"10", "20", "25", "33", "50"}, COUNT_OF(frames_ms)};
    for (int i = 0; text && i < rates.count; i++)
        if (same_word(text, rates.words[i])) *frame_ms = frames_ms[i];
    return !text || *frame_ms != 0 ||
           refuse(why, "--fps: a GIF keeps even time at 10, 20, 25, 33 or 50, not '%.40s'", text);
}

static bool read_theme(const char *text, Theme *theme, Message *why) {
    return !text || field_read(&(Field){.kind = FIELD_THEME, .value = theme}, text, why) ||
           refuse(why, "--theme: %s", why->text);
}

/* An end that is not given lies CLIP_MS from the other. */
static bool read_stretch(const ClipWords *words, ClipOrder *order, Message *why) {
    int64_t from_ms, to_ms, run_ms = order->replay->result.ms, end_ms = clip_end_ms(order->replay);
    if (!read_time("from", words->from, &from_ms, why) || !read_time("to", words->to, &to_ms, why))
        return false;
    if (from_ms > run_ms)
        return refuse(why, "--from: the run lasts only %s seconds", decimal_format(run_ms).text);
    if (to_ms == NOT_GIVEN) to_ms = from_ms == NOT_GIVEN ? end_ms : from_ms + CLIP_MS;
    order->to_ms = min_of(to_ms, end_ms);
    order->from_ms = from_ms == NOT_GIVEN ? max_of(order->to_ms - CLIP_MS, 0) : from_ms;
    if (to_ms <= order->from_ms && words->to) return refuse(why, "--to must be later than --from");
    return order->to_ms - order->from_ms <= CLIP_MAX_MS ||
           refuse(why, "a clip lasts at most %d seconds, and this one would last %s",
                  CLIP_MAX_MS / THOUSAND, decimal_format(order->to_ms - order->from_ms).text);
}

static bool read_order(const ClipWords *words, ClipOrder *order, Message *why) {
    return read_size(words->size, &order->format.size, why) &&
           read_rate(words->fps, &order->format.frame_ms, why) &&
           read_theme(words->theme, &order->theme, why) && read_stretch(words, order, why);
}

static bool put_on_skin(const char *name, Message *why) {
    Path folder;
    if (!name || same_word(name, "none")) return true;
    if (!os_find_folder(name, &folder, why)) return refuse(why, "--skin: %s", why->text);
    skin_follow(folder.text, 0);
    return true;
}

static bool refuse_to_replace(const char *path, Message *why) {
    return refuse(why, "%s: it exists already, and a clip replaces no file", path);
}

/* A long clip tells of each twentieth, on one line that a log can hold too. */
static void work_through(Clip *clip, bool is_long) {
    enum { TOLD_EVERY = 5 };
    int told = 0;
    if (is_long) fputs("Making the clip:", stderr);
    while (clip_step(clip) && !os_stop_is_asked()) {
        if (!is_long || clip_percent(clip) < told + TOLD_EVERY) continue;
        told = clip_percent(clip);
        fprintf(stderr, " %d%%", told);
    }
    if (is_long) fputs(clip_percent(clip) == 100 ? " 100%\n" : "\n", stderr);
}

static bool make(const ClipOrder *order, const char *path, Message *why) {
    Clip *clip = clip_open(order, why);
    if (!clip) return false;
    int64_t ms = order->to_ms - order->from_ms;
    Size size = order->format.size;
    os_defer_stop(); /* or a signal could leave half a file */
    work_through(clip, ms > CLIP_MS || size.w * size.h > MANY_PIXELS);
    for (Message complaint; skin_take_complaint(&complaint);)
        fprintf(stderr, "dino-runner: %s\n", complaint.text);
    ClipFormat format = clip_format(clip);
    Bytes gif;
    bool written = false;
    bool good = clip_close(clip, &gif, why) && clip_write(path, gif, &written, why) &&
                (written || refuse_to_replace(path, why));
    if (good)
        printf("Wrote %s: %.1f seconds, %dx%d, %d frames a second, %.1f MB.\n", path,
               (double)ms / THOUSAND, format.size.w, format.size.h, THOUSAND / format.frame_ms,
               (double)gif.size / 1e6);
    free(gif.data);
    return good;
}

static Outcome clip_playback(const Launch *launch, Playback *playback, Herd *herd, Message *why) {
    const char *path = launch->clip.path;
    ClipOrder order = {.replay = playback->replay, .herd = herd, .head_start = playback};
    if (!read_order(&launch->clip, &order, why) || !put_on_skin(launch->skin, why) ||
        (os_exists(path) && !refuse_to_replace(path, why)))
        return OUTCOME_BAD_INPUT;
    if (!os_can_write(path, why)) return OUTCOME_FAILED;
    playback_seek(playback, order.from_ms);
    return make(&order, path, why) ? OUTCOME_DONE : OUTCOME_FAILED;
}

Outcome clip_command(const Launch *launch, Message *why) {
    Replay replay = {0};
    Playback playback = {0};
    Herd *herd = NULL;
    Outcome outcome = herd_open(launch->replays, &herd, &replay, &playback, why);
    if (outcome == OUTCOME_DONE) outcome = clip_playback(launch, &playback, herd, why);
    herd_release(herd);
    playback_free(&playback);
    replay_free(&replay);
    return outcome;
}
