/* The Ogg Vorbis file of each sound. All are mono at the rate at which the device is opened. */
#pragma once

#include "dino/asset.h"
#include "dino/sound.h"

enum { SOUND_RATE_HZ = 48000 };

typedef enum SoundKind {
    KIND_EFFECT, /* decoded when it is first played */
    KIND_PROMPT, /* an effect that answers a key or asks for one, and so is decoded beforehand */
    KIND_TUNE,   /* decoded as it plays */
    KIND_LAYER   /* a short loop that joins its tune, and is held decoded only while that plays */
} SoundKind;

extern const SoundKind SOUND_KINDS[SOUND_COUNT];

/* A web page fetches the sounds after it has started. Until one has come, its `start` is NULL. */
Asset sound_file(Sound sound);

/* The layers of a tune are the sounds `tune + 1` and on. */
int sound_layer_count(Sound tune);
