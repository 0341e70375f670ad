/* The user at a party. */
#pragma once

#include "user.h"

/* Whoever holds jump glides over all that comes, and the others soon meet a cactus. */
#define GLIDING_PARTY                                                                    \
    "party --mode classic --seed 1 --set runner.glide_speed=1 --set runner.gravity=450 " \
    "--set runner.jump_speed=135 --set runner.clear_time=500"

void user_hold_button(int pad, Button button, bool down);
void user_tap_button(int pad, Button button);
void user_wait_for_party(PartyPhase phase);

/* Opens a party, and calls `look` on each of its screens. */
void user_tour_a_party(void (*look)(const char *name));
