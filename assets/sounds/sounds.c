#include "sounds.h"

#define SOUND(name, file, kind) EMBED(file, "sounds/" #file ".ogg");
#include "sounds.def"
#undef SOUND

const Asset SOUND_FILES[SOUND_COUNT] = {
#define SOUND(name, file, kind) [SOUND_##name] = {file##_start, file##_end},
#include "sounds.def"
#undef SOUND
};

const SoundKind SOUND_KINDS[SOUND_COUNT] = {
#define SOUND(name, file, kind) [SOUND_##name] = KIND_##kind,
#include "sounds.def"
#undef SOUND
};

int sound_layer_count(Sound tune) {
    int count = 0;
    for (Sound next = tune + 1; next < SOUND_COUNT && SOUND_KINDS[next] == KIND_LAYER; next++)
        count++;
    return count;
}
