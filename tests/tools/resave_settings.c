/* Loads settings.ini from $XDG_CONFIG_HOME and saves it again, as the game would. The file then
 * shows how it was understood. Exits 1, with the messages, if there was anything to say. */
#include "dino/settings.h"

#include <stdio.h>

int main(void) {
    Settings settings;
    Message why;
    bool loaded = settings_load(&settings, &why);
    if (!loaded) fprintf(stderr, "%s\n", why.text);
    bool saved = settings_save(&settings, &why);
    if (!saved) fprintf(stderr, "%s\n", why.text);
    return !loaded || !saved;
}
