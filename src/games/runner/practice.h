/* In practice a crash goes back to an earlier world. Only calm moments are kept, so the dino never
 * comes back to a place from which it cannot get on. */
#pragma once

#include "runner.h"

/* Call after each tick without a crash, and at the start. */
void practice_remember(Checkpoints *checkpoints, const RunnerTuning *tuning, const World *world);

/* The latest world that is rewind_time older than `now_ms`, or else the oldest. */
World practice_go_back(Checkpoints *checkpoints, const RunnerTuning *tuning, int64_t now_ms);
