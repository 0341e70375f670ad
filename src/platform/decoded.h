/* Effects and layers, ready to play: the skin's, or else the built-in ones. The sound device must
 * be open. */
#pragma once

#include "dino/sound.h"

#include <SDL_mixer.h>

/* The first call for a sound decodes it, which takes a millisecond or a few. */
Mix_Chunk *decoded(Sound sound);
bool is_decoded(Sound sound);

/* Frees it, which stops it if it is playing. */
void decoded_forget(Sound sound);
