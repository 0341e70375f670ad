/* The WAV file of each sound. All are in the format in which the device is opened, mono with
 * 16 bits a sample, so they are played from where they lie in the executable. */
#pragma once

#include "dino/asset.h"
#include "dino/sound.h"

enum { SOUND_RATE_HZ = 48000, WAV_HEADER_BYTES = 44 };

extern const Asset SOUND_FILES[SOUND_COUNT];
