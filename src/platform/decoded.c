#include "decoded.h"

#include "skin_sounds.h"
#include "sounds/sounds.h"

static Mix_Chunk *built_in[SOUND_COUNT];
static bool was_asked[SOUND_COUNT];

Mix_Chunk *decoded(Sound sound) {
    was_asked[sound] = true;
    if (skin_effect(sound)) return skin_effect(sound);
    Asset file = sound_file(sound);
    if (!built_in[sound])
        built_in[sound] =
            Mix_LoadWAV_RW(SDL_RWFromConstMem(file.start, (int)(file.end - file.start)), true);
    return built_in[sound];
}

bool is_decoded(Sound sound) {
    return was_asked[sound];
}

void decoded_forget(Sound sound) {
    skin_effect_forget(sound);
    Mix_FreeChunk(built_in[sound]);
    built_in[sound] = NULL;
    was_asked[sound] = false;
}
