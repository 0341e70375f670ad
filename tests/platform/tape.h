/* Listens through SDL's disk driver, which writes to a file what a device would have played. */
#pragma once

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "dino/audio.h"
#include "sounds/sounds.h"
#include "support/skin_files.h"

enum { FRAMES_PER_MS = SOUND_RATE_HZ / 1000, BUFFER_FRAMES = 512, FADED_MS = 750 };

typedef struct Samples {
    const int16_t *at;
    int count;
} Samples;

static const Mix LOUD = {.open = true, .effects_volume = 100, .music_volume = 100};
static char tape[] = "/tmp/dino-audio-XXXXXX";
static void *tape_bytes;
static Mix_Chunk *files[SOUND_COUNT];

static inline void tape_begin(void) {
    SDL_LogSetOutputFunction(NULL, NULL);
    close(mkstemp(tape));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", tape, 1);
    setenv("SDL_DISKAUDIODELAY", "4", 1);
    Mix_OpenAudioDevice(SOUND_RATE_HZ, AUDIO_S16SYS, 1, BUFFER_FRAMES, NULL, 0);
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Asset file = sound_file(sound);
        files[sound] =
            Mix_LoadWAV_RW(SDL_RWFromConstMem(file.start, (int)(file.end - file.start)), true);
        assert_non_null(files[sound]);
    }
    Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static inline void tape_end(void) {
    unlink(tape);
    SDL_Quit();
}

/* The built-in file, decoded. */
static inline Samples stored(Sound sound) {
    const Mix_Chunk *file = files[sound];
    return (Samples){(const int16_t *)file->abuf, (int)file->alen / 2};
}

/* One turn of the loop, with a frame. */
static inline void turn(Mix mix) {
    audio_follow(mix);
    audio_catch_up();
}

static inline int frames_on_tape(void) {
    struct stat file;
    return stat(tape, &file) == 0 ? (int)(file.st_size / 2) : 0;
}

/* sdl2-compat, whose patch levels start at 50, resamples to stereo on the way to the tape. */
static inline void need_an_exact_tape(void) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch < 50) return;
    audio_close();
    skip();
}

/* Waits for the tape and not for the clock, so that a busy machine changes nothing. */
static inline void listen_to(const Mix *mix, int ms) {
    if (mix) turn(*mix);
    need_an_exact_tape();
    int until = frames_on_tape() + ms * FRAMES_PER_MS;
    for (int waited_ms = 0; frames_on_tape() < until; waited_ms++) {
        assert_true(waited_ms < 60000);
        if (mix) turn(*mix);
        SDL_Delay(1);
    }
}

static inline void listen_for(int ms) {
    listen_to(NULL, ms);
}

/* SDL2_mixer plays at half size, which costs the lowest bit. Gives the place of `part`, or -1. */
static inline int find(Samples all, const int16_t *part, int count) {
    for (int start = 0; start + count <= all.count; start++) {
        int same = 0;
        while (same < count && abs(all.at[start + same] - part[same]) <= 2)
            same++;
        if (same == count) return start;
    }
    return -1;
}

/* Closes the device. The result starts with the first buffer that is not silence. */
static inline Samples heard(void) {
    audio_close();
    size_t bytes = 0;
    SDL_free(tape_bytes);
    tape_bytes = SDL_LoadFile(tape, &bytes);
    assert_non_null(tape_bytes);
    Samples all = {tape_bytes, (int)bytes / 2};
    int silent = 0;
    while (silent < all.count && all.at[silent] == 0)
        silent++;
    silent -= silent % BUFFER_FRAMES;
    return (Samples){all.at + silent, all.count - silent};
}

static inline int peak(Samples sound, int from, int to) {
    int most = 0;
    for (int i = from; i < to; i++)
        most = (int)max_of(most, abs(sound.at[i]));
    return most;
}

/* A steady level, as a stereo WAV file of 8 bits a sample. */
static inline void save_level(const char *name, uint32_t rate_hz, uint32_t frames, uint8_t level) {
    uint32_t header[] = {0x46464952, 36 + 2 * frames, 0x45564157, 0x20746d66, 16,        0x20001,
                         rate_hz,    2 * rate_hz,     0x80002,    0x61746164, 2 * frames};
    static uint8_t file[1 << 16];
    memset(file, level, sizeof file);
    memcpy(file, header, sizeof header);
    type_bytes(name, file, sizeof header + 2 * (size_t)frames);
}

static inline int frames_near(Samples sound, int level) {
    int count = 0;
    for (int i = 0; i < sound.count; i++)
        count += abs(sound.at[i] - level) < 400;
    return count;
}
