/* "Save clip": what the player gets a clip of, and how they hear of it. clip.h makes it. */
#pragma once

#include "dino/clip_order.h"
#include "dino/session.h"
#include "notice.h"
#include "viewer.h"

/* Of the replay up to where it is being watched, or else of the run that has ended, looking as it
 * did on the screen. */
ClipOrder clips_order(const Viewer *viewer, const Session *session, const Settings *settings);

void clips_tell(Notice *notice, const ClipNews *news);
