/* The ways to add one step to a set piece. Each returns false if the step cannot be made fair. */
#pragma once

#include "builder.h"

/* ---- steps_on_foot.c ---- */

/* Whether a dino that holds `keys` throughout, and so stays on its level, gets past. */
bool passes_with(const Builder *builder, const Hurdle *hurdle, Actions keys);

/* A hurdle that is passed in that way. */
bool add_pass(Builder *builder, const Hurdle *hurdle, Actions keys);

/* The end of raised ground. */
bool add_run_off(Builder *builder, const Hurdle *hurdle);

/* ---- steps_sprung.c ---- */

/* A spring that throws the dino over a hurdle. Its eggs ask for `jump` onto it. */
bool add_spring(Builder *builder, Hurdle *hurdle, const Jump *jump);

/* ---- steps_jumped.c ---- */

/* A press of jump, with a time to let go if that matters. */
Advice jump_advice(const Builder *builder, const Jump *jump, int64_t press_ms, int64_t window_ms);

/* `lean` is 1 for eggs that ask for a late jump, -1 for an early one, and 0 for no eggs. */
bool add_jump(Builder *builder, Hurdle *hurdle, const Jump *jump, bool roofed, int lean);
