/* Loads settings.ini from $XDG_CONFIG_HOME and saves what it understood to a new file in its place.
 * The file then shows how it was read. Exits 1, with the messages, if there was anything to say. */
#include "dino/os.h"
#include "dino/settings.h"

#include <stdio.h>

int main(void) {
    Settings settings, defaults = settings_defaults();
    Message why;
    Path path;
    bool loaded = settings_load(&settings, &why);
    if (!loaded) fprintf(stderr, "%s\n", why.text);
    bool saved = os_path(FOLDER_CONFIG, "settings.ini", &path, &why) &&
                 os_remove(path.text, &why) && settings_save(&defaults, &settings, &why);
    if (!saved) fprintf(stderr, "%s\n", why.text);
    return !loaded || !saved;
}
