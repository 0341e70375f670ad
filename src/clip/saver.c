/* From the player's wish to a file in the pictures folder. */
#include "dino/clip.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct QueuedClip {
    Clip *clip; /* NULL once it has been made, or has failed */
    uint64_t identity;
    Message name; /* of its file, without the ending */
    Bytes gif;
    ClipNews news; /* the disk's thread owns this and `gif` while it is busy */
    struct QueuedClip *next;
} QueuedClip;

/* An empty file claims the name, and the whole one then takes its place. */
bool clip_write(const char *path, Bytes gif, bool *written, Message *why) {
    if (!os_create(path, "", 0, written, why)) return false;
    if (!*written || os_write(path, gif.data, gif.size, why)) return true;
    os_remove(path, &(Message){{0}});
    return false;
}

static bool write_under_free_name(const QueuedClip *queued, Path *path, Message *why) {
    Path folder;
    if (!os_pictures_folder(&folder, why)) return false;
    bool written = false;
    for (int copy = 1; !written; copy++) {
        Message ending = copy == 1 ? message(".gif") : message("-%d.gif", copy);
        if (snprintf(path->text, sizeof path->text, "%s/%s%s", folder.text, queued->name.text,
                     ending.text) >= (int)sizeof path->text)
            return refuse(why, "%.80s...: the path is too long", folder.text);
        if (!clip_write(path->text, queued->gif, &written, why)) return false;
    }
    return true;
}

static bool save(void *data, Message *why) {
    QueuedClip *queued = data;
    Path path;
    bool saved = write_under_free_name(queued, &path, why);
    if (saved) os_hand_over(&path);
    queued->news =
        saved ? (ClipNews){CLIP_SAVED, message("%s", path.text)} : (ClipNews){CLIP_FAILED, *why};
    return true; /* the news tells of a failure */
}

/* Asking again for a clip that is still being made adds nothing. */
void clip_saver_add(ClipSaver *saver, const ClipOrder *order) {
    const Replay *replay = order->replay;
    uint64_t identity = HASH_ALL(HASH_START, (int64_t)replay->result.checksum, order->to_ms,
                                 order->theme, order->herd != NULL);
    QueuedClip **link = &saver->first;
    for (; *link; link = &(*link)->next)
        if ((*link)->identity == identity) return;
    QueuedClip *queued = *link = calloc(1, sizeof *queued);
    if (!queued) return;
    queued->identity = identity;
    queued->name =
        message("dino-%s-%s-%" PRId64 "%s", replay->setup.game->name, replay->setup.mode->name,
                replay->result.score, order->herd ? "-herd" : "");
    queued->news.kind = CLIP_FAILED;
    queued->clip = clip_open(order, &queued->news.text);
}

bool clip_saver_has_work(const ClipSaver *saver) {
    return saver->first && saver->first->clip;
}

ClipNews clip_saver_work(ClipSaver *saver, int64_t until_ns) {
    QueuedClip *queued = saver->first;
    if (!queued) return (ClipNews){.kind = CLIP_NO_NEWS};
    if (queued->clip) {
        while (clip_step(queued->clip))
            if (os_now_ns() >= until_ns) return (ClipNews){.kind = CLIP_NO_NEWS};
        bool made = clip_close(queued->clip, &queued->gif, &queued->news.text);
        queued->clip = NULL;
        if (made) os_work(&saver->disk, save, queued);
    }
    if (os_work_is_busy(&saver->disk)) return (ClipNews){.kind = CLIP_NO_NEWS};
    os_work_wait(&saver->disk, &(Message){{0}});
    ClipNews news = queued->news;
    saver->first = queued->next;
    free(queued->gif.data);
    free(queued);
    return news;
}

bool clip_saver_finish(ClipSaver *saver, Message *why) {
    bool saved = true;
    while (saver->first) {
        ClipNews news = clip_saver_work(saver, INT64_MAX);
        if (news.kind == CLIP_FAILED) saved = refuse(why, "cannot save a clip: %s", news.text.text);
        os_work_settle(&saver->disk);
    }
    return saved;
}
