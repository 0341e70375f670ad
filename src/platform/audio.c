/* SDL2_mixer plays the effects and the loops, at half their size so that their sum has room. Its
 * volumes move once a buffer, which clicks unless the steps are small. So loops fade slowly, and a
 * last pass over each buffer applies the overall volume sample by sample and limits the peaks. */
#include "dino/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "decoded.h"
#include "dino/os.h"
#include "music.h"
#include "skin_sounds.h"
#include "sounds/sounds.h"

enum {
    BUFFER_FRAMES = 512,
    SHARED_BUFFER_FRAMES = 1024, /* where sound is mixed between frames, and must outlast one */
    AMBIENCE_CHANNEL = MUSIC_CHANNELS,
    EFFECT_CHANNELS = 16, /* more than play ever fills, so that no cue is dropped */
    HEADROOM = 2,
    FULL_GAIN = 2048, /* a gain moves by one a sample, so a whole fade takes 43 ms */
    KNEE = 20000,     /* samples up to this size are left as they are */
    LONGEST_FADE_OUT_MS = 250,
    RETRY_MS = 1000
};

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
    int effects_level, music_level; /* SDL2_mixer's volumes, as parts of the overall one */
    _Atomic int wanted_gain;
    int gain;             /* the audio thread's own */
    _Atomic bool audible; /* the latest buffer was not silence */
} audio;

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
    int gain = audio.gain, wanted = audio.wanted_gain;
    audio.audible = gain > 0 || wanted > 0;
    for (int i = 0; i < bytes / (int)sizeof *samples; i++) {
        gain += (gain < wanted) - (gain > wanted);
        samples[i] = soft_clip(samples[i] * HEADROOM * gain / FULL_GAIN);
    }
    audio.gain = gain;
    music_count_buffer();
}

/* Squared, because the ear then hears even steps. Rounded up, so that only 0 is silent. */
static int gain_of(int per_cent) {
    int64_t volume = clamp(per_cent, 0, 100);
    return (int)((volume * volume * FULL_GAIN + 9999) / 10000);
}

/* The louder of the two volumes is the overall one. */
static void set_volumes(Mix mix) {
    int effects = gain_of(mix.effects_volume), music = gain_of(mix.music_volume);
    int overall = SDL_max(effects, music);
    audio.wanted_gain = overall;
    if (overall == 0) return;
    audio.effects_level = (effects * MIX_MAX_VOLUME / HEADROOM + overall - 1) / overall;
    audio.music_level = (music * MIX_MAX_VOLUME / HEADROOM + overall - 1) / overall;
}

static Mix_Chunk *chunk_of(Sound sound) {
    Mix_Chunk *chunk = sound != SOUND_NONE ? decoded(sound) : NULL;
    if (chunk) Mix_VolumeChunk(chunk, audio.effects_level);
    return chunk;
}

static void follow_ambience(Sound sound) {
    bool playing = Mix_Playing(AMBIENCE_CHANNEL);
    if (playing && Mix_GetChunk(AMBIENCE_CHANNEL) != chunk_of(sound))
        Mix_FadeOutChannel(AMBIENCE_CHANNEL, LOOP_FADE_MS);
    if (!playing && sound != SOUND_NONE)
        Mix_FadeInChannel(AMBIENCE_CHANNEL, chunk_of(sound), -1, LOOP_FADE_MS);
}

static void close_device(void) {
    music_stop();
    Mix_CloseAudio();
}

static bool open_device(void) {
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) < 0) return false;
    int frames = os_abilities().threads ? BUFFER_FRAMES : SHARED_BUFFER_FRAMES;
    if (Mix_OpenAudioDevice(SOUND_RATE_HZ, AUDIO_S16SYS, 1, frames, NULL, 0) < 0) return false;
    audio.gain = audio.wanted_gain;
    Mix_AllocateChannels(AMBIENCE_CHANNEL + 1 + EFFECT_CHANNELS);
    Mix_ReserveChannels(AMBIENCE_CHANNEL + 1);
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
    if (audio.status == LOST) close_device();
    audio.missing = !open_device();
    /* The server may have gone, and SDL connects to a new one only as its audio starts. */
    if (audio.missing && audio.status == LOST) stop_sdl_audio();
    audio.status = !audio.missing ? OPEN : SDL_WasInit(SDL_INIT_AUDIO) ? NO_DEVICE : NO_SERVER;
    audio.tried_ms = SDL_GetTicks64();
}

void audio_follow(Mix mix) {
    /* Closing waits for the sound's thread. A page has none, and suspends its sound by itself. */
    if (!mix.open && os_abilities().threads) {
        audio_close();
        return;
    }
    set_volumes(mix);
    bool is_due = audio.status != NO_SERVER || SDL_GetTicks64() - audio.tried_ms >= RETRY_MS;
    if (audio.status != OPEN && audio.status != NO_DEVICE && is_due) look_for_device();
    if (audio.status != OPEN) return;
    music_follow_skin();
    skin_sounds_match();
    music_follow(mix.music, audio.music_level);
    follow_ambience(mix.ambience);
}

void audio_catch_up(void) {
    if (audio.status != OPEN || music_catch_up()) return;
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        if (SOUND_KINDS[sound] != KIND_PROMPT || is_decoded(sound) || !sound_file(sound).start)
            continue;
        decoded(sound);
        return;
    }
}

/* With every channel busy the new effect is dropped, since cutting an old one short would click. */
void audio_play(Sound sound) {
    if (audio.status == OPEN && sound != SOUND_NONE && audio.wanted_gain > 0)
        Mix_PlayChannel(-1, chunk_of(sound), 0);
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
        audio.wanted_gain = 0;
        for (int ms = 0; audio.audible && ms < LONGEST_FADE_OUT_MS; ms++)
            SDL_Delay(1);
    }
    if (audio.status == OPEN || audio.status == LOST) close_device();
    stop_sdl_audio();
    music_forget();
    audio.status = RELEASED;
}
