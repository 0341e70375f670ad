#include "skin_sounds.h"

#include "skin_folder.h"
#include "sounds/sounds.h"

#include <stdlib.h>

/* An effect is kept decoded, at 96 kB a second. */
enum { EFFECT_SECONDS_MAX = 30 };

typedef struct Held {
    uint64_t key; /* of its file, or 0 */
    Mix_Chunk *effect;
    bool is_read;
    Bytes tune;
} Held;

static Held held[SOUND_COUNT];
static int edition;

static SkinFile *file_of(Sound sound) {
    return skin_folder_find(skin_name(skin_sound_name(sound), true), 0);
}

static uint64_t key_of(SkinFile *file) {
    return file ? skin_file_watch(file) : 0;
}

static SDL_RWops *reader_of(Bytes bytes) {
    return SDL_RWFromConstMem(bytes.data, (int)bytes.size);
}

/* -1 if it cannot be read. Before 2.6 SDL2_mixer cannot tell, and any file that it opens counts as
 * a second long until it has been decoded. */
static double seconds_by_header(Bytes bytes) {
    Mix_Music *music = bytes.size > 0 ? Mix_LoadMUS_RW(reader_of(bytes), true) : NULL;
    if (!music) return -1;
    double seconds = 1;
#if SDL_MIXER_MINOR_VERSION >= 6
    seconds = Mix_MusicDuration(music);
#endif
    Mix_FreeMusic(music);
    return seconds;
}

/* Rounded down to a tenth, since a change of rate may add a few samples. */
static double seconds_decoded(const Mix_Chunk *effect) {
    int rate, channels;
    Uint16 format;
    Mix_QuerySpec(&rate, &format, &channels);
    int bytes_a_second = rate * channels * SDL_AUDIO_BITSIZE(format) / 8;
    return SDL_floor(10.0 * effect->alen / bytes_a_second) / 10;
}

static const Message UNREADABLE = {
    "it is damaged, empty, or in a form that SDL2_mixer cannot read"};

static Mix_Chunk *read_effect(SkinFile *file) {
    Bytes bytes;
    if (!skin_file_read(file, &bytes)) return NULL;
    double seconds = seconds_by_header(bytes);
    Mix_Chunk *effect =
        seconds > EFFECT_SECONDS_MAX ? NULL : Mix_LoadWAV_RW(reader_of(bytes), true);
    free(bytes.data);
    if (effect) seconds = seconds_decoded(effect);
    bool too_long = seconds > EFFECT_SECONDS_MAX;
    if (effect && effect->alen > 0 && !too_long) return effect;
    Mix_FreeChunk(effect);
    Message why = too_long ? message("it lasts %.1f seconds, and the limit for an effect is %d",
                                     seconds, EFFECT_SECONDS_MAX)
                           : UNREADABLE;
    skin_file_complain(file, &why);
    return NULL;
}

static Bytes read_tune(SkinFile *file) {
    Bytes bytes = {0};
    if (!skin_file_read(file, &bytes) || seconds_by_header(bytes) > 0) return bytes;
    skin_file_complain(file, &UNREADABLE);
    free(bytes.data);
    return (Bytes){0};
}

bool skin_sound_is_stale(Sound sound) {
    return edition != skin_folder_edition() && sound != SOUND_NONE &&
           held[sound].key != key_of(file_of(sound));
}

static void check_passed_over(Sound sound) {
    SkinFile *used = file_of(sound);
    SkinFile *inside = skin_folder_find_inside(skin_name(skin_sound_name(sound), true), 0);
    if (inside && inside != used) skin_file_passed_over(inside, used);
}

void skin_sounds_match(void) {
    if (edition == skin_folder_edition()) return;
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        check_passed_over(sound);
        if (!skin_sound_is_stale(sound)) continue;
        Mix_FreeChunk(held[sound].effect); /* which stops it, if it is playing */
        free(held[sound].tune.data);
        held[sound] = (Held){.key = key_of(file_of(sound))};
        if (SOUND_KINDS[sound] == KIND_EFFECT || SOUND_KINDS[sound] == KIND_PROMPT)
            skin_effect(sound);
    }
    edition = skin_folder_edition();
}

Mix_Chunk *skin_effect(Sound sound) {
    Held *its = &held[sound];
    if (its->key && !its->is_read) its->effect = read_effect(file_of(sound));
    its->is_read = true;
    return its->effect;
}

void skin_effect_forget(Sound sound) {
    Mix_FreeChunk(held[sound].effect);
    held[sound] = (Held){.key = held[sound].key};
}

Asset skin_tune(Sound sound) {
    Held *its = &held[sound];
    if (its->key && !its->is_read) its->tune = read_tune(file_of(sound));
    its->is_read = true;
    const unsigned char *start = (unsigned char *)its->tune.data;
    return start ? (Asset){start, start + its->tune.size} : sound_file(sound);
}
