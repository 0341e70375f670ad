/* A stretch of a run as a looping GIF. The work comes in steps of about a millisecond, so that it
 * fits between the frames of a game, without a thread.
 *
 *     Clip *clip = clip_open(&order, &why);
 *     while (clip_step(clip)) ...
 *     clip_close(clip, &gif, &why);
 */
#pragma once

#include "dino/clip_order.h"
#include "dino/launch.h"

typedef struct Clip Clip;

/* It keeps its own copy of the order's replays. NULL if memory has run out. */
Clip *clip_open(const ClipOrder *order, Message *why);

/* False once there is no more to do. */
bool clip_step(Clip *clip);

/* How far it has come. It starts again from 0 when it must try a smaller format. */
int clip_percent(const Clip *clip);
ClipFormat clip_format(const Clip *clip);

/* Frees the clip, and gives the file's bytes if it was finished. */
bool clip_close(Clip *clip, Bytes *gif, Message *why);

/* Writes the whole file or none of it. If the name is taken it writes nothing, and succeeds. */
bool clip_write(const char *path, Bytes gif, bool *written, Message *why);

/* `dino-runner clip`. */
Outcome clip_command(const Launch *launch, Message *why);

/* Makes the clips that the player asks for, one after another, and saves them in the pictures
 * folder. It starts zeroed. */
typedef struct ClipSaver {
    struct QueuedClip *first;
    Worker disk;
} ClipSaver;

void clip_saver_add(ClipSaver *saver, const ClipOrder *order);

/* Whether there are steps to take, so that the loop should not sleep. */
bool clip_saver_has_work(const ClipSaver *saver);

/* Takes a step, and more until the clock reaches `until_ns`. It never waits for the disk. */
ClipNews clip_saver_work(ClipSaver *saver, int64_t until_ns);

/* For quitting: finishes every clip, and waits for the disk. */
bool clip_saver_finish(ClipSaver *saver, Message *why);
