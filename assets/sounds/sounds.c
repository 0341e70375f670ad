#include "sounds.h"

#define SOUND(name, file) EMBED(file, "sounds/" #file ".wav");
#include "sounds.def"
#undef SOUND

const Asset SOUND_FILES[SOUND_COUNT] = {
#define SOUND(name, file) [SOUND_##name] = {file##_start, file##_end},
#include "sounds.def"
#undef SOUND
};
