#include "sounds.h"

#define SOUND(name, file, kind) EMBED(file, "sounds/" #file ".ogg");
#include "sounds.def"
#undef SOUND

static const Asset files[SOUND_COUNT] = {
#define SOUND(name, file, kind) [SOUND_##name] = {file##_start, file##_end},
#include "sounds.def"
#undef SOUND
};

Asset sound_file(Sound sound) {
    return files[sound];
}
