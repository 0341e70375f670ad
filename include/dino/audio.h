/* Sound through SDL2_mixer. With no sound device all of it does nothing, and the game is silent. */
#pragma once

#include "dino/base.h"
#include "dino/sound.h"

/* Called every turn of the loop, and cheap while nothing changes. It opens or closes the device,
 * and fades loops in and out. */
void audio_follow(Mix mix);
void audio_play(Sound sound);

/* Does one piece of slow work, of a few milliseconds at most: decodes a sound that will be wanted,
 * or starts a tune. Call it just after a frame. */
void audio_catch_up(void);

/* Whether the last try to open a device failed. */
bool audio_is_missing(void);

/* After either of these, the next audio_follow() looks for a device if it has none. */
void audio_device_added(void);
void audio_device_lost(void);

void audio_close(void);
