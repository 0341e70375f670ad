#pragma once

#include "dino/settings.h"

#include <string.h>

/* Field by field, since the padding between them may differ. */
static inline bool same_settings(const Settings *a, const Settings *b) {
    return a->effects_volume == b->effects_volume && a->music_volume == b->music_volume &&
           a->muted == b->muted && a->theme == b->theme &&
           strcmp(a->skin.text, b->skin.text) == 0 && a->fullscreen == b->fullscreen &&
           a->maximised == b->maximised && a->position.known == b->position.known &&
           a->position.x == b->position.x && a->position.y == b->position.y &&
           a->vsync == b->vsync && a->window.w == b->window.w && a->window.h == b->window.h &&
           strcmp(a->name.text, b->name.text) == 0 && a->ask_for_name == b->ask_for_name &&
           a->rumble == b->rumble && memcmp(&a->bindings, &b->bindings, sizeof(Bindings)) == 0 &&
           a->game_speed == b->game_speed && a->reduced_motion == b->reduced_motion &&
           a->daylight == b->daylight && a->sound_cues == b->sound_cues &&
           memcmp(a->choices, b->choices, sizeof a->choices) == 0;
}
