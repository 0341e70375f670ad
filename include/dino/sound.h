/* Every sound, by name. assets/sounds holds a WAV file for each. */
#pragma once

#include "dino/base.h"

typedef enum Sound {
    SOUND_NONE,
#define SOUND(name, file) SOUND_##name,
#include "sounds/sounds.def"
#undef SOUND
    SOUND_COUNT
} Sound;

/* What should be heard, beside single effects. */
typedef struct Mix {
    bool open;                        /* false releases the device */
    int effects_volume, music_volume; /* per cent */
    Sound music, ambience;            /* loops, or SOUND_NONE */
} Mix;
