/* Preloaded into the game, it works virtual pads by the lines that are added to the file which
 * $PAD_SCRIPT names: "plug PAD", "unplug PAD", "press PAD BUTTON" and "release PAD BUTTON". Pads
 * count from 0, and buttons have SDL's names. Each line is echoed to standard error when done. */
#include <SDL.h>
#include <dlfcn.h>

static SDL_Joystick *pads[4];

static void plug(SDL_Joystick **pad) {
    *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

static void unplug(SDL_Joystick *pad) {
    for (int device = 0; device < SDL_NumJoysticks(); device++)
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    SDL_JoystickClose(pad);
}

static void obey(const char *line) {
    char verb[16] = "", number = '0', button[16] = "";
    sscanf(line, "%15s %c %15s", verb, &number, button);
    SDL_Joystick **pad = &pads[(size_t)(number - '0') % SDL_arraysize(pads)];
    if (strcmp(verb, "plug") == 0)
        plug(pad);
    else if (strcmp(verb, "unplug") == 0)
        unplug(*pad);
    else
        SDL_JoystickSetVirtualButton(*pad, SDL_GameControllerGetButtonFromString(button),
                                     strcmp(verb, "press") == 0);
    fprintf(stderr, "pads: %s", line);
}

/* One line each time, so that the game sees a press before its release. */
void SDL_GameControllerUpdate(void) {
    static void (*update)(void);
    static FILE *script;
    if (!update) {
        *(void **)&update = dlsym(RTLD_NEXT, "SDL_GameControllerUpdate");
        script = fopen(getenv("PAD_SCRIPT"), "r");
    }
    char line[64];
    clearerr(script);
    if (fgets(line, sizeof line, script)) obey(line);
    update();
}
