/* Any text as settings.ini. Changed settings must get into it and leave the others as they were
 * understood, unless the file is refused, and then it must be untouched. */
#include "support/same_settings.h"
#include "support/typed_file.h"

#define SETTINGS "dino-runner/settings.ini"

static bool holds(const char *name, const uint8_t *data, size_t size) {
    Bytes bytes;
    if (!os_read(typed_path(name), size, &bytes, &(Message){""})) return false;
    bool same = bytes.size == size && memcmp(bytes.data, data, size) == 0;
    free(bytes.data);
    return same;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Message why;
    typed_folder_make();
    if (!os_make_folder(FOLDER_CONFIG, &why)) abort();
    type_bytes(SETTINGS, data, size);

    Settings before, again;
    bool sound = settings_load(&before, &why);
    Settings changed = before;
    changed.music_volume = before.music_volume == 0;
    changed.bindings.of[1].keys[0] = KEY_NONE;
    changed.bindings.of[1].keys[1] = changed.bindings.of[1].keys[2] = KEY_NONE;
    if (!settings_save(&before, &changed, &why)) {
        if (sound || !holds(SETTINGS, data, size)) abort();
        return 0;
    }
    if (!settings_load(&again, &why) && sound) abort();
    if (!same_settings(&changed, &again)) abort();
    return 0;
}
