#include "sounds.h"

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
