#include "clips.h"

#include "dino/herd.h"
#include "widgets/rival.h"

#include <stdio.h>

static ClipOrder order_of_run(const Session *session) {
    ClipOrder order = clip_order_up_to(&session->replay, session->run.ms);
    order.ghost = session->ghost.replay;
    order.look = (Look){.best = session->best, .outfit = session->pursuit.outfit};
    if (!session->racing) return order;
    order.look.best = session->rival.result.score;
    snprintf(order.rival, sizeof order.rival, "%s",
             label_shortened(rival_name(&session->rival, "Ghost"), RIVAL_NAME_W).text);
    return order;
}

static ClipOrder order_of_view(const Viewer *viewer, const Session *session,
                               const Settings *settings) {
    ClipOrder order = viewer->open ? clip_order_up_to(&viewer->replay, viewer->playback.run.ms)
                                   : order_of_run(session);
    if (viewer->open) order.look.outfit = viewer->outfit;
    order.herd = viewer->herd;
    order.theme = settings->theme;
    order.look.reduced_motion = settings->reduced_motion;
    order.look.daylight = settings->daylight;
    return order;
}

const ClipOrder *clips_order(Clips *clips, const Viewer *viewer, const Session *session,
                             const Settings *settings, Notice *notice) {
    ClipOrder order = order_of_view(viewer, session, settings);
    ClipNews failure = {.kind = CLIP_FAILED};
    if (!replay_share(&clips->replay, order.replay, &failure.text) ||
        (order.ghost && !replay_share(&clips->ghost, order.ghost, &failure.text))) {
        clips_tell(notice, &failure);
        return NULL;
    }
    herd_release(clips->order.herd);
    clips->order = order;
    clips->order.herd = herd_share(order.herd);
    clips->order.replay = &clips->replay;
    clips->order.ghost = order.ghost ? &clips->ghost : NULL;
    notice_tell(notice, "Saving a clip…");
    return &clips->order;
}

void clips_free(Clips *clips) {
    herd_release(clips->order.herd);
    replay_free(&clips->replay);
    replay_free(&clips->ghost);
}

void clips_tell(Notice *notice, const ClipNews *news) {
    if (news->kind == CLIP_SAVED)
        notice_tell(notice, message("Clip saved: %s", news->text.text).text);
    else
        notice_warn(notice, message("Cannot save the clip: %s", news->text.text).text);
}
