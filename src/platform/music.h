/* Plays a tune and its layers. The sound device must be open. */
#pragma once

#include "dino/sound.h"

enum {
    MUSIC_CHANNELS = MUSIC_LAYERS_MAX + 1, /* SDL2_mixer's first: the layers, and the bridge */
    LOOP_FADE_MS = 700                     /* one step of volume a buffer */
};

/* Quick. `level` is a volume of SDL2_mixer's. */
void music_follow(Music wanted, int level);

/* Takes one slow step toward what is wanted: decodes a layer or starts the tune. Returns whether
 * there was one to take. */
bool music_catch_up(void);

/* The audio thread calls this after each buffer. */
void music_count_buffer(void);

/* Lets go of a tune whose files in the skin have changed. */
void music_follow_skin(void);

/* Stops at once. Unless it is forgotten, the tune will go on from where it was. */
void music_stop(void);
void music_forget(void);
