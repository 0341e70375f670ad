/* "Save clip": what the player gets a clip of, and how they hear of it. clip.h makes it. */
#pragma once

#include "dino/clip_order.h"
#include "dino/session.h"
#include "viewer/viewer.h"
#include "widgets/notice.h"

/* The last order. It keeps what it points to, since another key may end the run or close the viewer
 * before the loop takes the order. It starts zeroed. */
typedef struct Clips {
    ClipOrder order;
    Replay replay, ghost;
} Clips;

/* Of the replay up to where it is being watched, or else of the run that has ended, looking as it
 * did on the screen. Returns NULL on a failure, which is put on the notice. */
const ClipOrder *clips_order(Clips *clips, const Viewer *viewer, const Session *session,
                             const Settings *settings, Notice *notice);
void clips_free(Clips *clips);

void clips_tell(Notice *notice, const ClipNews *news);
