/* The sounds that the skin in use replaces. The sound device must be open. */
#pragma once

#include "dino/asset.h"
#include "dino/sound.h"

#include <SDL_mixer.h>

/* Whether skin_sounds_match() would let go of what is held for this sound. */
bool skin_sound_is_stale(Sound sound);

/* Takes up a new listing of the skin's folder, if there is one, and decodes its effects. */
void skin_sounds_match(void);

/* An effect or a layer, or NULL where it stays built in. A layer is decoded only now. */
Mix_Chunk *skin_effect(Sound sound);
void skin_effect_forget(Sound sound);

/* The file of a tune, to be decoded as it plays: the skin's, or else the built-in one. */
Asset skin_tune(Sound sound);
