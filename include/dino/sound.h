/* Every sound, by name. assets/sounds holds an Ogg Vorbis file for each. */
#pragma once

#include "dino/base.h"

typedef enum Sound {
    SOUND_NONE,
#define SOUND(name, file, kind) SOUND_##name,
#include "sounds/sounds.def"
#undef SOUND
    SOUND_COUNT
} Sound;

enum {
    MUSIC_LAYERS_MAX = 4,
    MUSIC_CHANGE_MS = 760 /* from asking for another tune until it comes in */
};

typedef struct Music {
    Sound tune;    /* or SOUND_NONE */
    int intensity; /* how many of its layers are heard */
} Music;

/* What should be heard, beside single effects. */
typedef struct Mix {
    bool open;                        /* false releases the device */
    int effects_volume, music_volume; /* per cent */
    Music music;
    Sound ambience; /* a loop, or SOUND_NONE */
} Mix;
