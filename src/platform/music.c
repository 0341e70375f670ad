/* A tune is SDL2_mixer's music. Its layers loop on channels, start on the same sample as it does,
 * and go a whole number of times into it, so they never lose the beat. All of them run all the
 * time, and the intensity only turns them up or down.
 *
 * SDL2_mixer plays one piece of music at a time, so two tunes cannot overlap. Instead a bridge
 * swells while the old one fades, and the new one comes in at full strength on its last beat. */
#include "music.h"

#include "decoded.h"
#include "dino/os.h"
#include "skin_sounds.h"
#include "sounds/sounds.h"

enum { BRIDGE_CHANNEL = MUSIC_LAYERS_MAX, VOLUME_PER_BUFFER = 2, START_TRIES = 8 };

static struct {
    Music wanted;
    int level;
    Mix_Music *stream;
    Sound tune;      /* that it holds, or last held */
    double tune_s;   /* where that was stopped */
    int layer_count; /* that are playing */
    _Atomic unsigned buffers;
    unsigned buffers_seen;
} music;

void music_count_buffer(void) {
    music.buffers++;
}

/* Before 2.6 SDL2_mixer cannot tell, and a tune starts again from its beginning. */
static void note_place_in_tune(void) {
#if SDL_MIXER_MINOR_VERSION >= 6
    if (Mix_PlayingMusic()) music.tune_s = Mix_GetMusicPosition(music.stream);
#endif
}

static int volume_of_layer(int layer) {
    return layer < music.wanted.intensity ? MIX_MAX_VOLUME : 0;
}

static void turn_layers(void) {
    unsigned buffers = music.buffers;
    int step = VOLUME_PER_BUFFER * (int)min_of(buffers - music.buffers_seen, MIX_MAX_VOLUME);
    music.buffers_seen = buffers;
    for (int layer = 0; layer < music.layer_count; layer++) {
        int volume = Mix_Volume(layer, -1);
        Mix_Volume(layer, (int)clamp(volume_of_layer(layer), volume - step, volume + step));
    }
}

static void play_on(int channel, Sound sound, int volume, int repeats) {
    Mix_Chunk *chunk = decoded(sound);
    if (!chunk) return;
    Mix_VolumeChunk(chunk, music.level);
    Mix_Volume(channel, volume);
    Mix_PlayChannel(channel, chunk, repeats);
}

static void fade_out(void) {
    if (music.wanted.tune != SOUND_NONE && music.wanted.tune != music.tune)
        play_on(BRIDGE_CHANNEL, SOUND_MUSIC_BRIDGE, MIX_MAX_VOLUME, 0);
    note_place_in_tune();
    Mix_FadeOutMusic(LOOP_FADE_MS);
    /* The layers go first, to make room for the next tune's. A silent channel cannot be faded. */
    for (int layer = 0; layer < music.layer_count; layer++)
        if (Mix_FadeOutChannel(layer, LOOP_FADE_MS / 2) == 0) Mix_HaltChannel(layer);
}

void music_follow(Music wanted, int level) {
    music.wanted = wanted;
    music.level = level;
    if (!Mix_PlayingMusic() || Mix_FadingMusic() == MIX_FADING_OUT) return;
    if (wanted.tune == music.tune && Mix_VolumeMusic(-1) == level)
        turn_layers();
    else
        fade_out();
}

/* The built-in layers would be out of time with a skin's tune. */
static bool suits(Sound layer, Sound tune) {
    return skin_tune(tune).start == sound_file(tune).start || skin_effect(layer);
}

/* A channel can only start at its beginning, so a tune goes back to where its longest layer did. */
static double place_to_resume(Sound tune) {
    if (tune != music.tune) return 0;
    double loop_s = 0;
    for (Sound layer = tune + 1; layer <= tune + sound_layer_count(tune); layer++) {
        const Mix_Chunk *chunk = suits(layer, tune) ? decoded(layer) : NULL;
        if (chunk) loop_s = SDL_max(loop_s, (double)chunk->alen / sizeof(int16_t) / SOUND_RATE_HZ);
    }
    return loop_s > 0 ? (int)(music.tune_s / loop_s) * loop_s : music.tune_s;
}

/* SDL2_mixer has no way to start several things at once. If it mixed a buffer between two of these
 * calls they are a buffer apart, and must be made again. */
static bool start_together(bool at_full_strength) {
    unsigned before = music.buffers;
    for (int layer = 0; layer < music.layer_count; layer++)
        if (suits(music.tune + 1 + layer, music.tune))
            play_on(layer, music.tune + 1 + layer, at_full_strength ? volume_of_layer(layer) : 0,
                    -1);
    Mix_FadeInMusicPos(music.stream, -1, at_full_strength ? 0 : LOOP_FADE_MS, music.tune_s);
    music.buffers_seen = music.buffers;
    return music.layer_count == 0 || music.buffers_seen == before;
}

static void start(Sound tune) {
    bool bridged = tune != music.tune && Mix_Playing(BRIDGE_CHANNEL);
    music_stop();
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        os_put_away(sound_file(sound).start, sound_file(sound).end);
    music.tune_s = place_to_resume(tune);
    music.tune = tune;
    music.layer_count = sound_layer_count(tune);
    Asset file = skin_tune(tune);
    music.stream =
        Mix_LoadMUS_RW(SDL_RWFromConstMem(file.start, (int)(file.end - file.start)), true);
    Mix_VolumeMusic(music.level);
    for (int tries = 0; tries < START_TRIES; tries++)
        if (start_together(bridged)) break;
}

static bool has_layers_playing(void) {
    for (int layer = 0; layer < music.layer_count; layer++)
        if (Mix_Playing(layer)) return true;
    return false;
}

static void forget_layers_except_of(Sound tune) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        bool its_own = sound > tune && sound <= tune + sound_layer_count(tune);
        if (SOUND_KINDS[sound] == KIND_LAYER && !its_own) decoded_forget(sound);
    }
}

static bool has_all_its_files(Sound tune) {
    for (Sound sound = tune; sound <= tune + sound_layer_count(tune); sound++)
        if (!sound_file(sound).start) return false;
    return true;
}

bool music_catch_up(void) {
    Sound tune = music.wanted.tune;
    if (tune == SOUND_NONE || music.level == 0) return false;
    if (tune == music.tune && Mix_PlayingMusic()) return false;
    if (has_layers_playing() || !has_all_its_files(tune)) return false;
    forget_layers_except_of(tune);
    for (Sound layer = tune + 1; layer <= tune + sound_layer_count(tune); layer++) {
        if (is_decoded(layer)) continue;
        decoded(layer);
        return true;
    }
    if (Mix_PlayingMusic()) return false;
    start(tune);
    return true;
}

void music_stop(void) {
    note_place_in_tune();
    Mix_HaltMusic(); /* or freeing it would wait for its fade */
    Mix_FreeMusic(music.stream);
    music.stream = NULL;
    while (music.layer_count > 0)
        Mix_HaltChannel(--music.layer_count);
}

void music_forget(void) {
    music.tune = SOUND_NONE;
}

void music_follow_skin(void) {
    for (Sound sound = music.tune; sound <= music.tune + music.layer_count; sound++) {
        if (!skin_sound_is_stale(sound)) continue;
        music_stop();
        music_forget();
        return;
    }
}
