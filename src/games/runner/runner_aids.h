/* What helps someone to play or to tune the runner. None of it changes a run. */
#pragma once

#include "dino/game.h"

Input runner_bot(const void *state, void *memory);
Sound runner_cue(const void *state);
void runner_draw_guides(const void *state, const Stage *stage);
bool runner_explain(const Tuning *values, Findings *findings, Message *why);
