/* Every sound, by name. assets/sounds holds a WAV file for each. */
#pragma once

typedef enum Sound {
    SOUND_NONE,
#define SOUND(name, file) SOUND_##name,
#include "sounds/sounds.def"
#undef SOUND
    SOUND_COUNT
} Sound;
