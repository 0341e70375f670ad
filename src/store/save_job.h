/* Saves a replay off the main thread, while its owner goes on to the next run. */
#pragma once

#include "dino/replay.h"

typedef bool SaveReplay(const Replay *replay, Message *why);

/* Calls `save` on the worker, with a copy. */
void save_job_start(Worker *worker, SaveReplay *save, const Replay *replay);
