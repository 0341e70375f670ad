/* Preloaded into the game, it plugs in a virtual pad, so that resting with a pad can be measured.
 */
#include <SDL.h>
#include <dlfcn.h>

void SDL_GameControllerUpdate(void) {
    static void (*update)(void);
    if (!update) {
        *(void **)&update = dlsym(RTLD_NEXT, "SDL_GameControllerUpdate");
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                  SDL_CONTROLLER_BUTTON_MAX, 0);
    }
    update();
}
