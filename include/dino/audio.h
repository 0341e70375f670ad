/* Sound through SDL2_mixer. With no sound device all of it does nothing, and the game is silent. */
#pragma once

#include "dino/base.h"
#include "dino/sound.h"

/* Called every turn of the loop, and cheap while nothing changes. It opens or closes the device,
 * and fades loops in and out. */
void audio_follow(Mix mix);
void audio_play(Sound sound);

/* The device was unplugged or another has appeared: the next audio_follow() opens one anew. */
void audio_device_changed(bool removed);
void audio_close(void);
