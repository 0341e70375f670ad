/* Any text as settings.ini. Whatever was understood must survive a save, and a file with anything
 * wrong in it must still be there afterwards, or a copy of it. */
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
    remove(typed_path(SETTINGS ".1.bak"));
    type_bytes(SETTINGS, data, size);

    Settings settings, again;
    bool sound = settings_load(&settings, &why);
    bool saved = settings_save(&settings, &why);
    if (!sound && !holds(saved ? SETTINGS ".1.bak" : SETTINGS, data, size)) abort();
    if (saved && (!settings_load(&again, &why) || !same_settings(&settings, &again))) abort();
    return 0;
}
