/* Of a desktop. A web page has its own, in web/process.c. */
#include "dino/os.h"

Abilities os_abilities(void) {
    return (Abilities){.quit = true,
                       .own_window = true,
                       .fullscreen = true,
                       .rumble = true,
                       .open_folders = true,
                       .threads = true};
}
