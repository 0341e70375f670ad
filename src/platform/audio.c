/* SDL2_mixer sums the effects. Its volumes and fades move once a buffer, which clicks, and its sums
 * clip, so a last pass over each buffer applies the volumes sample by sample and limits the peaks.
 * That pass also adds the loops: SDL2_mixer has no hook that sees Mix_Music apart from the effects,
 * and its hook for one channel allocates for every buffer. */
#include "dino/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "sounds/sounds.h"

_Static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN, "WAV samples are played as they are stored");

enum {
    BUFFER_FRAMES = 512,
    CHANNELS = 8,     /* effects at once, each at an eighth, so that their sum always fits */
    FULL_GAIN = 2048, /* a gain moves by one a sample, so a whole fade takes 43 ms */
    KNEE = 20000,     /* samples up to this size are left as they are */
    LONGEST_FADE_OUT_MS = 250,
    RETRY_MS = 1000
};

/* The game's thread writes what is wanted. The rest belongs to the audio thread. */
typedef struct Fader {
    _Atomic int wanted;
    int gain;
} Fader;

typedef struct Loop {
    _Atomic Sound wanted;
    Sound playing;
    size_t position;
    Fader fader;
} Loop;

typedef enum Status {
    RELEASED, /* SDL's audio is not running, and costs nothing */
    TO_OPEN,
    OPEN,
    LOST,      /* open, but unplugged */
    NO_DEVICE, /* SDL's audio stays running, to tell when one appears */
    NO_SERVER  /* nothing tells when a sound server starts, so it is tried again and again */
} Status;

static struct {
    Status status;
    bool missing;
    Uint64 tried_ms;
    Mix_Chunk chunks[SOUND_COUNT];
    Fader effects;
    Loop music, ambience;
    _Atomic bool audible; /* the latest buffer was not silence */
} audio;

static int step_toward(int gain, int target) {
    return gain + (gain < target) - (gain > target);
}

/* A loop fades out before another takes its place. One that comes back goes on where it was. */
static void add_loop(Loop *loop, int32_t *sum, int frames) {
    Sound wanted = loop->wanted;
    if (wanted != loop->playing && wanted != SOUND_NONE && loop->fader.gain == 0) {
        loop->playing = wanted;
        loop->position = 0;
    }
    int target = wanted != SOUND_NONE && wanted == loop->playing ? loop->fader.wanted : 0;
    int gain = loop->fader.gain;
    if (gain == 0 && target == 0) return;

    const Mix_Chunk *chunk = &audio.chunks[loop->playing];
    const int16_t *samples = (const int16_t *)chunk->abuf;
    size_t position = loop->position;
    for (int i = 0; i < frames; i++) {
        gain = step_toward(gain, target);
        sum[i] += samples[position++] * gain;
        if (position == chunk->alen / sizeof *samples) position = 0;
    }
    loop->position = position;
    loop->fader.gain = gain;
}

/* Above the knee a sample nears full scale ever more slowly, and never reaches it. */
static int16_t soft_clip(int32_t sample) {
    int64_t over = abs(sample) - KNEE;
    if (over <= 0) return (int16_t)sample;
    int64_t room = INT16_MAX - KNEE;
    int64_t size = KNEE + room * over / (room + over);
    return (int16_t)(sample < 0 ? -size : size);
}

static void finish_buffer(__attribute__((unused)) void *context, Uint8 *stream, int bytes) {
    int16_t *samples = (int16_t *)stream;
    int frames = (int)min_of(bytes / (int)sizeof *samples, BUFFER_FRAMES);
    int32_t sum[BUFFER_FRAMES];
    int target = audio.effects.wanted;
    for (int i = 0; i < frames; i++) {
        audio.effects.gain = step_toward(audio.effects.gain, target);
        sum[i] = samples[i] * CHANNELS * audio.effects.gain;
    }
    add_loop(&audio.music, sum, frames);
    add_loop(&audio.ambience, sum, frames);
    int bits = 0;
    for (int i = 0; i < frames; i++) {
        samples[i] = soft_clip(sum[i] / FULL_GAIN);
        bits |= samples[i];
    }
    audio.audible = bits != 0;
}

/* Squared, because the ear then hears even steps. Rounded up, so that only 0 is silent. */
static int gain_of(int per_cent) {
    int64_t volume = clamp(per_cent, 0, 100);
    return (int)((volume * volume * FULL_GAIN + 9999) / 10000);
}

static void want(Mix mix) {
    audio.effects.wanted = audio.ambience.fader.wanted = gain_of(mix.effects_volume);
    audio.music.fader.wanted = gain_of(mix.music_volume);
    audio.music.wanted = mix.music;
    audio.ambience.wanted = mix.ambience;
}

static bool open_device(void) {
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) < 0) return false;
    if (Mix_OpenAudioDevice(SOUND_RATE_HZ, AUDIO_S16SYS, 1, BUFFER_FRAMES, NULL, 0) < 0)
        return false;
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        const unsigned char *samples = SOUND_FILES[sound].start + WAV_HEADER_BYTES;
        audio.chunks[sound] = (Mix_Chunk){.abuf = (Uint8 *)samples,
                                          .alen = (Uint32)(SOUND_FILES[sound].end - samples),
                                          .volume = MIX_MAX_VOLUME / CHANNELS};
    }
    audio.effects.gain = audio.effects.wanted;
    audio.music.fader.gain = audio.ambience.fader.gain = 0;
    Mix_AllocateChannels(CHANNELS);
    Mix_SetPostMix(finish_buffer, NULL);
    /* Keep to this driver. While a sound server restarts, SDL would go on to ALSA, which is slow to
     * fail, and which can take the sound card away from the server. */
    SDL_setenv("SDL_AUDIODRIVER", SDL_GetCurrentAudioDriver(), true);
    return true;
}

/* If SDL's audio is not running, stopping it would stop SDL's events instead. */
static void stop_sdl_audio(void) {
    if (SDL_WasInit(SDL_INIT_AUDIO)) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void look_for_device(void) {
    if (audio.status == LOST) Mix_CloseAudio();
    audio.missing = !open_device();
    /* The server may have gone, and SDL connects to a new one only as its audio starts. */
    if (audio.missing && audio.status == LOST) stop_sdl_audio();
    audio.status = !audio.missing ? OPEN : SDL_WasInit(SDL_INIT_AUDIO) ? NO_DEVICE : NO_SERVER;
    audio.tried_ms = SDL_GetTicks64();
}

void audio_follow(Mix mix) {
    if (!mix.open) {
        audio_close();
        return;
    }
    want(mix);
    if (audio.status == OPEN || audio.status == NO_DEVICE) return;
    if (audio.status != NO_SERVER || SDL_GetTicks64() - audio.tried_ms >= RETRY_MS)
        look_for_device();
}

/* With every channel busy the new effect is dropped, since cutting an old one short would click. */
void audio_play(Sound sound) {
    if (audio.status == OPEN && sound != SOUND_NONE && audio.effects.wanted > 0)
        Mix_PlayChannel(-1, &audio.chunks[sound], 0);
}

bool audio_is_missing(void) {
    return audio.missing;
}

void audio_device_added(void) {
    if (audio.status == NO_DEVICE) audio.status = TO_OPEN;
}

void audio_device_lost(void) {
    if (audio.status == OPEN) audio.status = LOST;
}

void audio_close(void) {
    if (audio.status == RELEASED) return;
    if (audio.status == OPEN) {
        want((Mix){0});
        for (int ms = 0; audio.audible && ms < LONGEST_FADE_OUT_MS; ms++)
            SDL_Delay(1);
    }
    if (audio.status == OPEN || audio.status == LOST) Mix_CloseAudio();
    stop_sdl_audio();
    audio.music.playing = audio.ambience.playing = SOUND_NONE;
    audio.status = RELEASED;
}
