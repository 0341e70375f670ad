/* How each system lets the game wait, asleep, until the display has taken its frames. SDL's own
 * vsync does not: presenting may return while frames are still queued. docs/frames.md has the
 * sources. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

/* Called before OpenGL is loaded. */
void refresh_prepare(void);

/* Whether a compositor shows the newest frame at each refresh. It then needs no vsync, which could
 * only add a queue. */
bool refresh_is_composed(void);

/* Called before presenting a frame that may be waited for. */
void refresh_expect(SDL_Window *window);

/* Returns at once where the system does not tell after all. */
void refresh_await(void);

/* Called before the window goes. */
void refresh_close(void);
