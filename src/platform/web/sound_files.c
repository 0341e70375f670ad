#include "sound_files.h"

#include "page.h"
#include "sounds/sounds.h"

static const char *const names[SOUND_COUNT] = {
#define SOUND(name, file, kind) [SOUND_##name] = #file ".ogg",
#include "sounds/sounds.def"
#undef SOUND
};

static Asset files[SOUND_COUNT];

static void fetch_all_of(SoundKind kind, SoundKind other_kind) {
    for (Sound sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        if (SOUND_KINDS[sound] == kind || SOUND_KINDS[sound] == other_kind)
            page_fetch_sound(names[sound]);
}

void sound_files_fetch(void) {
    page_open_sound(SOUND_RATE_HZ);
    fetch_all_of(KIND_PROMPT, KIND_EFFECT);
    fetch_all_of(KIND_TUNE, KIND_LAYER);
}

Asset sound_file(Sound sound) {
    size_t size = 0;
    const unsigned char *start =
        sound == SOUND_NONE || files[sound].start ? NULL : page_take_sound(names[sound], &size);
    if (start) files[sound] = (Asset){start, start + size};
    return files[sound];
}
